// A message, a recipient or an attachment in a .msg file, as Microsoft's [MS-OXMSG] describes them.
import { codePageDecoder } from '../../code-pages.ts';
import type { CompoundFile } from '../../compound-file.ts';

const ENTRY_BYTES = 16;
const MILLISECONDS_FROM_1601_TO_1970 = 11_644_473_600_000;
const [MESSAGE_CODE_PAGE, INTERNET_CODE_PAGE, LOCALE] = [0x3ffd, 0x3fde, 0x3ff1];
/** The bytes before the list of properties. */
const HEAD_BYTES = { top: 32, attached: 24, entry: 8 };
/** By Windows' number of a locale or of its language. Other languages are Western. */
const CODE_PAGES = new Map(
  Object.entries({
    874: [0x1e],
    932: [0x11],
    936: [0x04],
    949: [0x12],
    950: [0x404, 0xc04, 0x1404],
    1250: [0x05, 0x0e, 0x15, 0x18, 0x1a, 0x1b, 0x1c, 0x24],
    1251: [0x02, 0x19, 0x22, 0x23, 0x2f, 0x3f, 0xc1a],
    1253: [0x08],
    1254: [0x1f],
    1255: [0x0d],
    1256: [0x01, 0x20, 0x29],
    1257: [0x25, 0x26, 0x27],
    1258: [0x2a],
  }).flatMap(([page, locales]) => locales.map((locale) => [locale, Number(page)])),
);

const hex = (number: number, digits: number): string => number.toString(16).padStart(digits, '0');

export class OutlookItem {
  readonly #file: CompoundFile;
  readonly #folder: string;
  readonly #values = new Map<number, Buffer>();
  /** Older messages hold their text in it. */
  readonly #codePage: number;

  constructor(file: CompoundFile, folder = '', headBytes = HEAD_BYTES.top, outerCodePage = 1252) {
    this.#file = file;
    this.#folder = folder;
    const list = file.stream(`${folder}__properties_version1.0`) ?? Buffer.alloc(0);
    for (let at = headBytes; at + ENTRY_BYTES <= list.length; at += ENTRY_BYTES) {
      this.#values.set(list.readUInt16LE(at + 2), list.subarray(at + 8, at + ENTRY_BYTES));
    }
    const locale = this.number(LOCALE) ?? 0;
    const stated = [
      this.number(MESSAGE_CODE_PAGE),
      CODE_PAGES.get(locale) ?? CODE_PAGES.get(locale & 0x3ff),
      this.number(INTERNET_CODE_PAGE),
    ];
    // UTF-8 is only how the message was sent.
    this.#codePage =
      stated.find((page) => page && page !== 65001 && codePageDecoder(page)) ?? outerCodePage;
  }

  number(id: number): number | undefined {
    return this.#values.get(id)?.readUInt32LE();
  }

  date(id: number): string | undefined {
    const ticks = this.#values.get(id)?.readBigUInt64LE();
    return ticks
      ? new Date(Number(ticks / 10_000n) - MILLISECONDS_FROM_1601_TO_1970).toUTCString()
      : undefined;
  }

  bytes(id: number, type = '0102'): Buffer | undefined {
    return this.#file.stream(`${this.#folder}__substg1.0_${hex(id, 4)}${type}`);
  }

  text(id: number): string | undefined {
    const text =
      this.bytes(id, '001f')?.toString('utf16le') ??
      codePageDecoder(this.#codePage)?.decode(this.bytes(id, '001e'));
    return text?.replace(/\0$/, '') || undefined;
  }

  entries(kind: 'recip' | 'attach'): OutlookItem[] {
    const entries: OutlookItem[] = [];
    for (;;) {
      const entry = this.#inside(
        `__${kind}_version1.0_#${hex(entries.length, 8)}`,
        HEAD_BYTES.entry,
      );
      if (!entry) return entries;
      entries.push(entry);
    }
  }

  /** The message that an attachment is. */
  attachedMessage(): OutlookItem | undefined {
    return this.#inside('__substg1.0_3701000d', HEAD_BYTES.attached);
  }

  #inside(name: string, headBytes: number): OutlookItem | undefined {
    const folder = `${this.#folder}${name}/`;
    const exists = this.#file.stream(`${folder}__properties_version1.0`);
    return exists && new OutlookItem(this.#file, folder, headBytes, this.#codePage);
  }
}
