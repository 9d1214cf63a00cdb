// Formatting, which a .doc keeps apart from its text, in pages that are found by file offset.
import { type Piece, type Range, rangesIn, type WordFile } from './file.ts';

const PAGE_BYTES = 512;
const OPERAND_BYTES = [1, 1, 2, 4, 2, 2, undefined, 3];

export const PROPERTY = {
  deleted: 0x0800,
  inserted: 0x0801,
  inserter: 0x4804,
  deleter: 0x4863,
  hidden: 0x083c,
  bold: 0x0835,
  italic: 0x0836,
  strike: 0x0837,
  doubleStrike: 0x2a53,
  script: 0x2a48,
  characterStyle: 0x4a30,
  font: 0x4a4f,
  symbol: 0x6a09,
  dataOffset: 0x6a03,
  isData: 0x0806,
  inTable: 0x2416,
  endsRow: 0x2417,
  depth: 0x6649,
  endsInnerCell: 0x244b,
  endsInnerRow: 0x244c,
  listLevel: 0x260a,
  list: 0x460b,
  outline: 0x2640,
  overflow: 0x6646,
  row: 0xd608,
  // Not a code of the format, which stores a paragraph's style before its properties.
  paragraphStyle: 0x4600,
};

/** Operands by their property's code. */
export type Properties = Map<number, Buffer>;

export function propertiesIn(
  bytes: Buffer | undefined,
  properties: Properties = new Map(),
): Properties {
  for (let at = 0; bytes && at + 3 <= bytes.length; ) {
    const code = bytes.readUInt16LE(at);
    const fixed = OPERAND_BYTES[code >> 13];
    const start = at + (fixed ? 2 : code === PROPERTY.row ? 4 : 3);
    at =
      start +
      (fixed ?? (code === PROPERTY.row ? bytes.readUInt16LE(at + 2) - 1 : bytes.readUInt8(at + 2)));
    if (at <= bytes.length) properties.set(code, bytes.subarray(start, at));
  }
  return properties;
}

export function numberIn(properties: Properties, code: number): number | undefined {
  const operand = properties.get(code);
  return operand?.readUIntLE(0, operand.length);
}

/** The range that holds a position, among ranges in order. */
function rangeAt<Found extends Range>(ranges: Found[], position: number): Found | undefined {
  let [low, high] = [0, ranges.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ranges[middle]?.end ?? 0) <= position) low = middle + 1;
    else high = middle;
  }
  return ranges[low];
}

type Run = Range & { bytes: Buffer | undefined };

export class Formatting {
  readonly #file: WordFile;
  readonly #characters: Run[];
  readonly #paragraphs: Run[];

  constructor(file: WordFile) {
    this.#file = file;
    this.#characters = this.#runs('characterPages', 1, (page, at) =>
      page.subarray(at + 1, at + 1 + page.readUInt8(at)),
    );
    this.#paragraphs = this.#runs('paragraphPages', 13, (page, at) => {
      const words = page.readUInt8(at);
      return words > 0
        ? page.subarray(at + 1, at + 2 * words)
        : page.subarray(at + 2, at + 2 + 2 * page.readUInt8(at + 1));
    });
  }

  /** The properties of the character at a position in the text, and where they end. */
  characters(position: number): { properties: Properties; end: number } {
    const { piece, offset } = this.#locate(position);
    const run = rangeAt(this.#characters, offset);
    const length = run ? Math.ceil((run.end - offset) / piece.width) : Infinity;
    return {
      properties: propertiesIn(piece.changes, propertiesIn(run?.bytes)),
      end: Math.min(position + length, piece.end),
    };
  }

  /** The properties of the paragraph whose mark is at a position. */
  paragraph(position: number): Properties {
    const { piece, offset } = this.#locate(position);
    const bytes = rangeAt(this.#paragraphs, offset)?.bytes;
    const properties = propertiesIn(bytes?.subarray(2));
    if (bytes && bytes.length >= 2) properties.set(PROPERTY.paragraphStyle, bytes.subarray(0, 2));
    const at = numberIn(properties, PROPERTY.overflow);
    const { data } = this.#file;
    if (at !== undefined)
      propertiesIn(data.subarray(at + 2, at + 2 + data.readUInt16LE(at)), properties);
    return propertiesIn(piece.changes, properties);
  }

  #locate(position: number): { piece: Piece; offset: number } {
    const piece = rangeAt(this.#file.pieces, position);
    if (!piece) throw new RangeError('The position is past the text.');
    return { piece, offset: piece.offset + (position - piece.start) * piece.width };
  }

  #runs(
    table: 'characterPages' | 'paragraphPages',
    entryBytes: number,
    read: (page: Buffer, at: number) => Buffer,
  ): Run[] {
    return rangesIn(this.#file.table(table), 4).flatMap(({ data }) => {
      const offset = data.readUInt32LE() * PAGE_BYTES;
      const page = this.#file.main.subarray(offset, offset + PAGE_BYTES);
      const count = page.readUInt8(PAGE_BYTES - 1);
      return rangesIn(page.subarray(0, 4 + count * (4 + entryBytes)), entryBytes).map(
        ({ start, end, data: [words] }) => ({
          start,
          end,
          bytes: words ? read(page, 2 * words) : undefined,
        }),
      );
    });
  }
}
