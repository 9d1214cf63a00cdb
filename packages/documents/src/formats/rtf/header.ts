// The tables at the start of an RTF file, and the decoding of text, which depends on them.
import { codePageDecoder } from '../../code-pages.ts';
import { type ParagraphRole, roleOfStyle } from '../../markdown/flow.ts';
import { fromSymbolFont } from '../word/symbols.ts';
import { type Group, type Item, isGroup, wordIn } from './groups.ts';

/** Windows' code pages, by the character set of a font. */
const CODE_PAGES: Record<number, number> = {
  77: 10000,
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  163: 1258,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  222: 874,
  238: 1250,
};

export class Header {
  readonly styles = new Map<number | undefined, ParagraphRole>();
  readonly authors: string[];
  readonly title: string | undefined;
  readonly defaultFont: number | undefined;
  /** Code pages that were needed and are not known. */
  readonly unknownCodePages = new Set<number>();
  readonly #codePage: number;
  readonly #fonts = new Map<number | undefined, { name: string; codePage?: number }>();

  constructor(document: Group) {
    const table = (name: string, parent = document): Group | undefined =>
      parent.items.filter(isGroup).find((group) => group.name === name);
    const entries = (name: string): Group[] => table(name)?.items.filter(isGroup) ?? [];
    const nameOf = (entry: Group): string => this.textOf(entry).replace(/;\s*$/, '').trim();
    this.#codePage = wordIn(document, 'ansicpg')?.value || (wordIn(document, 'mac') ? 10000 : 1252);
    this.defaultFont = wordIn(document, 'deff')?.value;

    // Entries may have no braces of their own.
    let font: { name: string; codePage?: number } = { name: '' };
    for (const item of table('fonttbl')?.items.flatMap((each) =>
      isGroup(each) ? each.items : [each],
    ) ?? []) {
      if (typeof item === 'string') font.name += item.replace(';', '').trim();
      else if (isGroup(item)) continue;
      else if (item.word === 'fcharset')
        font.codePage = item.value === 0 ? 1252 : CODE_PAGES[item.value ?? 0];
      else if (item.word === 'cpg') font.codePage = item.value;
      else if (item.word === 'f') {
        font = { name: '' };
        this.#fonts.set(item.value, font);
      }
    }
    for (const style of entries('stylesheet')) {
      const number = wordIn(style, 's')?.value;
      if (number !== undefined) this.styles.set(number, roleOfStyle(nameOf(style)));
    }
    this.authors = entries('revtbl').map(nameOf);
    const title = entries('info').find(({ name }) => name === 'title');
    this.title = (title && nameOf(title)) || undefined;
  }

  decode(bytes: string, fontNumber?: number): string {
    const font = this.#fonts.get(fontNumber);
    if (!/[\x80-\xff]/.test(bytes) || /^(symbol|w..?.dings)/i.test(font?.name ?? '')) {
      return fromSymbolFont(bytes, font?.name);
    }
    const codePage = font?.codePage ?? this.#codePage;
    const decoder = codePageDecoder(codePage);
    if (!decoder) this.unknownCodePages.add(codePage);
    return decoder?.decode(Buffer.from(bytes, 'latin1')) ?? bytes;
  }

  /** The character of a `\u`, whose number is signed. */
  character(value: number | undefined, fontNumber?: number): string {
    const character = String.fromCharCode(value ?? 0xfffd);
    const isPrivate = character >= '\uf020' && character <= '\uf0ff';
    return isPrivate ? fromSymbolFont(character, this.#fonts.get(fontNumber)?.name) : character;
  }

  /** The text of a group that holds a name or a value. */
  textOf(item: Item | undefined): string {
    if (item === undefined) return '';
    if (typeof item === 'string') return this.decode(item);
    if (!isGroup(item)) return item.word === 'u' ? this.character(item.value) : '';
    return item.items
      .map((inner) => (isGroup(inner) && inner.isOptional ? '' : this.textOf(inner)))
      .join('');
  }
}
