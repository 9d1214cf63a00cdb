import { type RecordHandler, streamRecords } from '../../xml/records.ts';
import { MAX_WHOLE_BYTES, type ZipArchive } from '../../zip/archive.ts';

/** A pattern for a text element that needs no parser: no references, and no line ends to mend. */
export const PLAIN_TEXT = '<t(?: xml:space="preserve")?>([^<&\\r]*)</t>';
const PLAIN_STRING = new RegExp(`\\s*<si>${PLAIN_TEXT}`, 'y');

/** Excel writes what XML cannot hold as `_x000D_`, and a real `_x` as `_x005F_x`. */
export function unescapeText(text: string): string {
  if (!text.includes('_x')) return text;
  return text.replace(/_x([\dA-Fa-f]{4})_/g, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}

/** Joins the runs of a string, without the phonetic guides that Japanese text carries. */
export class RichText {
  #text = '';
  #run: string | undefined;
  #isPhonetic = false;

  open(name: string): void {
    if (name === 'rPh') this.#isPhonetic = true;
    else if (name === 't' && !this.#isPhonetic) this.#run = '';
  }

  text(text: string): void {
    if (this.#run !== undefined) this.#run += text;
  }

  close(name: string): void {
    if (name === 'rPh') this.#isPhonetic = false;
    else if (name === 't') {
      this.#text += unescapeText(this.#run ?? '');
      this.#run = undefined;
    }
  }

  /** The text since the last call. */
  take(): string {
    const text = this.#text;
    this.#text = '';
    return text;
  }
}

export async function readSharedStrings(zip: ZipArchive, part: string): Promise<string[]> {
  const strings: string[] = [];
  const rich = new RichText();
  const handler: RecordHandler = {
    open: (name) => rich.open(name),
    text: (text) => rich.text(text),
    close: (name) => (name === 'si' ? strings.push(rich.take()) : rich.close(name)),
    readPlain(xml, start, end) {
      PLAIN_STRING.lastIndex = start;
      const text = PLAIN_STRING.exec(xml)?.[1];
      if (text === undefined || PLAIN_STRING.lastIndex !== end) return false;
      strings.push(unescapeText(text));
      return true;
    },
  };
  await streamRecords(zip, part, 'si', handler, MAX_WHOLE_BYTES);
  return strings;
}
