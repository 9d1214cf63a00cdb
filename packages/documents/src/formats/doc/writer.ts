import { checkbox, placeholder } from '../../markdown/notes.ts';
import type { TextStyle } from '../../markdown/spans.ts';
import { Fields, UNSET_CHOICE } from '../word/fields.ts';
import { type CellShape, Story } from '../word/story.ts';
import { fromSymbolFont } from '../word/symbols.ts';
import { type Range, stringAt, stringsIn, type WordFile } from './file.ts';
import type { Lists } from './lists.ts';
import { type Formatting, numberIn, PROPERTY, type Properties } from './properties.ts';
import type { Styles } from './styles.ts';

/** Characters that stand for something other than text. */
const SIGN = {
  picture: '\x01',
  cell: '\x07',
  shape: '\x08',
  page: '\f',
  begin: '\x13',
  separate: '\x14',
  end: '\x15',
};
const SPELLED: Record<string, string> = { '\t': '\t', '\v': '\n', '\x0e': '\n', '\x1e': '-' };
const CELL_BYTES = 20;
const FORM_FIELD_OFFSET = 0x44;

export interface Context {
  file: WordFile;
  formatting: Formatting;
  styles: Styles;
  lists: Lists;
  /** By their place in the text. Each is written once, and gives its mark or its Markdown. */
  notes: Map<number, () => string>;
  boxes: Map<number, () => string>;
}

export function markdownOfRange({ start, end }: Range, context: Context): string {
  const { file, formatting, styles, lists } = context;
  const story = new Story();
  const fields = new Fields();
  let from = start;
  for (let at = start, last = Math.min(end, file.text.length) - 1; at <= last; at++) {
    const sign = file.text[at];
    if (sign !== '\r' && sign !== SIGN.cell && sign !== SIGN.page && at < last) continue;
    const paragraph = styles.inherit(formatting.paragraph(at));
    writeLine({ start: from, end: at + 1 }, paragraph, story, fields, context);
    from = at + 1;

    const isSet = (code: number): boolean => Boolean(numberIn(paragraph, code));
    const depth = numberIn(paragraph, PROPERTY.depth) ?? Number(isSet(PROPERTY.inTable));
    if (isSet(PROPERTY.endsRow) || isSet(PROPERTY.endsInnerRow)) {
      story.endRow(depth, shapesOf(paragraph.get(PROPERTY.row)));
      continue;
    }
    // A paragraph that is deleted or hidden takes no number from those that stay.
    const { status = '' } = styles.text(formatting.characters(at).properties, paragraph);
    const isCounted = sign !== SIGN.page && !/^(deleted|hidden)/.test(status);
    const role = { ...styles.role(paragraph), ...(isCounted && lists.next(paragraph)) };
    if (sign === SIGN.cell || isSet(PROPERTY.endsInnerCell)) story.endCell(depth, role);
    else story.endParagraph(depth, role);
  }
  story.line.inline(fields.unended());
  return story.markdown();
}

function writeLine(
  range: Range,
  paragraph: Properties,
  { line }: Story,
  fields: Fields,
  context: Context,
): void {
  const { file, formatting, styles, notes, boxes } = context;
  const take = (anchored: Map<number, () => string>, at: number): string | undefined => {
    const write = anchored.get(at);
    anchored.delete(at);
    return write?.();
  };
  for (let at = range.start; at < range.end; ) {
    const { properties, end } = formatting.characters(at);
    const own = styles.text(properties, paragraph);
    const symbol = properties.get(PROPERTY.symbol);
    const font = styles.fonts[symbol?.readUInt16LE(0) ?? numberIn(properties, PROPERTY.font) ?? -1];
    for (const text of file.text.slice(at, Math.min(end, range.end)).match(/[ -\uffff]+|./gs) ??
      []) {
      const style: TextStyle = { ...own, link: fields.link };
      const mark = take(notes, at);
      if (mark) line.inline(mark);
      if (text === SIGN.begin) fields.begin();
      else if (text === SIGN.separate) fields.separate();
      else if (text === SIGN.end) line.inline(fields.end(), style);
      else if (text === SIGN.shape) {
        const box = take(boxes, at);
        if (box === undefined) line.inline(placeholder('Picture'), style);
        else line.float(box);
      } else if (text === SIGN.picture) line.inline(objectOf(fields, properties, file), style);
      else {
        const stored = symbol ? symbol.toString('utf16le', 2).repeat(text.length) : text;
        const shown = text < ' ' ? (SPELLED[text] ?? '') : fromSymbolFont(stored, font);
        if (!fields.takes(shown)) line.text(shown, style);
      }
      at += text.length;
    }
  }
}

function objectOf(fields: Fields, properties: Properties, file: WordFile): string {
  if (/^\s*FORM(CHECKBOX|DROPDOWN)/.test(fields.instruction)) {
    return valueOfField(
      file.data.subarray((numberIn(properties, PROPERTY.dataOffset) ?? 0) + FORM_FIELD_OFFSET),
    );
  }
  if (fields.takes('') || numberIn(properties, PROPERTY.isData)) return '';
  const program = /^\s*(?:EMBED|LINK|CONTROL)\s+(\S+)/.exec(fields.instruction)?.[1];
  return program ? placeholder('Embedded object', program) : placeholder('Picture');
}

function valueOfField(field: Buffer): string {
  const afterString = (at: number): number => at + 4 + 2 * stringAt(field, at).length;
  const bits = field.readUInt16LE(4);
  let at = afterString(10);
  const stated = (bits >> 2) & 0x1f;
  const choice = stated === UNSET_CHOICE ? field.readUInt16LE(at) : stated;
  if ((bits & 3) === 1) return checkbox(choice === 1);
  // A format, two help texts and two macros come before the entries.
  at += 2;
  for (let left = 5; left > 0; left--) at = afterString(at);
  return stringsIn(field.subarray(at + 6), field.readUInt16LE(at + 2))[choice] ?? '';
}

function shapesOf(row: Buffer | undefined): CellShape[] {
  const count = row?.[0] ?? 0;
  return Array.from({ length: count }, (_, at) => ({
    left: at > 0 ? (row?.readInt16LE(1 + 2 * at) ?? 0) : 0,
    continuesAbove: ((row?.[3 + 2 * count + CELL_BYTES * at] ?? 0) & 0x60) === 0x20,
  }));
}
