import { joinMarkdown, placeholder } from '../../markdown/notes.ts';
import { markdownTable } from '../../markdown/table.ts';
import type { Links } from './links.ts';
import { type PptRecord, recordsAt, recordsIn, TYPE } from './records.ts';
import { isTitle, markdownOfText } from './text.ts';

const OPTION = { wordArt: 0xc0, picture: 0x104, description: 0x381, table: 0x39f };
const OPTION_BYTES = 6;

/** What a slide's shapes point to. */
export interface Context {
  /** The texts of its layout, which are kept in the list of slides. */
  outline: PptRecord[][];
  links: Links;
}

export function markdownOfDrawing(
  page: PptRecord | undefined,
  context: Context,
  isWanted = (_shape: PptRecord): boolean => true,
): string {
  const shapes = recordsAt(page, TYPE.drawing, TYPE.shapes, TYPE.group)
    .flatMap(recordsIn)
    .filter(isWanted);
  const rank = (shape: PptRecord): number =>
    Number(shape.type === TYPE.shape && isTitle(textOf(shape, context)));
  return joinMarkdown(
    shapes.toSorted((a, b) => rank(b) - rank(a)).map((shape) => markdownOf(shape, context)),
  );
}

function textOf(shape: PptRecord, context: Context): PptRecord[] {
  const [reference] = recordsAt(shape, TYPE.textBox, TYPE.textReference);
  return reference
    ? (context.outline[reference.data.readUInt32LE()] ?? [])
    : recordsAt(shape, TYPE.textBox).flatMap(recordsIn);
}

function markdownOf(shape: PptRecord, context: Context): string {
  if (shape.type === TYPE.group) {
    const [own, ...members] = recordsIn(shape);
    if (optionsOf(own).has(OPTION.table)) return markdownOfTable(members, context);
    return joinMarkdown(members.map((member) => markdownOf(member, context)));
  }
  const options = optionsOf(shape);
  if (recordsAt(shape, TYPE.clientData, TYPE.objectReference).length > 0)
    return placeholder('Embedded object');
  if (options.has(OPTION.picture)) return placeholder('Picture', options.get(OPTION.description));
  const [numbering] = recordsAt(
    shape,
    TYPE.clientData,
    TYPE.tags,
    TYPE.tag,
    TYPE.tagData,
    TYPE.numbering,
  );
  const text = markdownOfText(textOf(shape, context), numbering?.data, context.links);
  // A lone asterisk stands for the slide's number, date or footer.
  return text === '*' ? '' : text || (options.get(OPTION.wordArt) ?? '');
}

/** A table is a group of rectangles, whose places give their rows and columns. */
function markdownOfTable(members: PptRecord[], context: Context): string {
  const cells = members.flatMap((shape) =>
    recordsAt(shape, TYPE.anchor)
      .map(({ data }) => ({
        shape,
        left: data.readInt32LE(0),
        top: data.readInt32LE(4),
        right: data.readInt32LE(8),
        bottom: data.readInt32LE(12),
      }))
      .filter(({ left, top, right, bottom }) => right > left && bottom > top),
  );
  const edges = (side: 'left' | 'top'): number[] =>
    [...new Set(cells.map((cell) => cell[side]))].sort((a, b) => a - b);
  const [lefts, tops] = [edges('left'), edges('top')];
  const grid = tops.map((): string[] => []);
  for (const { shape, left, top, bottom } of cells) {
    const [text, column] = [markdownOf(shape, context), lefts.indexOf(left)];
    for (const row of grid.filter((_, at) => (tops[at] ?? 0) >= top && (tops[at] ?? 0) < bottom)) {
      row[column] = joinMarkdown([row[column], text]);
    }
  }
  return markdownTable(grid);
}

/** A shape's options, with the text of those that have any. */
function optionsOf(shape: PptRecord | undefined): Map<number, string> {
  const options = new Map<number, string>();
  for (const { instance: count, data } of [
    ...recordsAt(shape, TYPE.options),
    ...recordsAt(shape, TYPE.moreOptions),
  ]) {
    let extra = count * OPTION_BYTES;
    for (let at = 0; at < count * OPTION_BYTES; at += OPTION_BYTES) {
      const id = data.readUInt16LE(at);
      const length = id & 0x8000 ? data.readUInt32LE(at + 2) : 0;
      options.set(
        id & 0x3fff,
        data.toString('utf16le', extra, extra + length).replaceAll('\0', ''),
      );
      extra += length;
    }
  }
  return options;
}
