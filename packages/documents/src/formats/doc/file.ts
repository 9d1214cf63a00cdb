// The structures of a Word 97 to 2003 file, as Microsoft's [MS-DOC] describes them.
import { windows1252toString } from '@exodus/bytes/single-byte.js';
import type { CompoundFile } from '../../compound-file.ts';
import { DocumentError, damaged, passwordProtected } from '../../errors.ts';

const WORD_97 = 0xc0;
const ENCRYPTED = 0x100;
const USES_SECOND_TABLE = 0x200;
const STORY_LENGTHS = 0x4c;
const TABLE_POSITIONS = 0x9a;
const ONE_BYTE_TEXT = 0x40000000;
/** All the text is one sequence, with its stories in this order. */
const STORIES = [
  'body',
  'footnote',
  'margin',
  'macro',
  'comment',
  'endnote',
  'box',
  'marginBox',
] as const;
/** Where the file's header lists each table. */
const TABLES = {
  styles: 1,
  footnoteMarks: 2,
  footnoteTexts: 3,
  commentMarks: 4,
  commentTexts: 5,
  marginTexts: 11,
  characterPages: 12,
  paragraphPages: 13,
  fonts: 15,
  summary: 32,
  pieces: 33,
  commenters: 36,
  shapes: 40,
  endnoteMarks: 46,
  endnoteTexts: 47,
  revisers: 51,
  boxTexts: 56,
  marginBoxTexts: 58,
  lists: 73,
  listUses: 74,
};

export type TableName = keyof typeof TABLES;
export type StoryName = (typeof STORIES)[number];

export interface Range {
  start: number;
  end: number;
}

/** A stretch of the text that is stored in one place. */
export interface Piece extends Range {
  offset: number;
  width: number;
  /** Formatting that a quick save added. */
  changes: Buffer | undefined;
}

/** A list of positions, followed by a record of `size` bytes for each range between them. */
export function rangesIn(table: Buffer, size: number): (Range & { data: Buffer })[] {
  const count = Math.max(Math.floor((table.length - 4) / (4 + size)), 0);
  return Array.from({ length: count }, (_, at) => {
    const from = 4 * (count + 1) + at * size;
    return {
      start: table.readUInt32LE(4 * at),
      end: table.readUInt32LE(4 * at + 4),
      data: table.subarray(from, from + size),
    };
  });
}

/** Text that starts with its length. */
export function stringAt(bytes: Buffer, at: number): string {
  return bytes.toString('utf16le', at + 2, at + 2 + 2 * bytes.readUInt16LE(at));
}

/** Strings that follow each other, up to the end of the bytes or to `most` of them. */
export function stringsIn(bytes: Buffer, most = Infinity): string[] {
  const strings: string[] = [];
  for (
    let at = 0;
    at + 2 <= bytes.length && strings.length < most;
    at += 2 + 2 * bytes.readUInt16LE(at)
  ) {
    strings.push(stringAt(bytes, at));
  }
  return strings;
}

export class WordFile {
  readonly main: Buffer;
  /** Pictures, form fields, and formatting that is too long for its page. */
  readonly data: Buffer;
  readonly pieces: Piece[];
  readonly text: string;
  readonly #tables: Buffer;

  constructor(file: CompoundFile) {
    this.main = file.stream('WordDocument') ?? Buffer.alloc(0);
    const flags = this.main.readUInt16LE(10);
    if (flags & ENCRYPTED) throw passwordProtected();
    if (this.main.readUInt16LE(2) < WORD_97) {
      throw new DocumentError('A file from Word 95 or earlier cannot be read. Save it as .docx.');
    }
    const tables = file.stream(flags & USES_SECOND_TABLE ? '1Table' : '0Table');
    if (!tables) throw damaged('its table of contents is missing');
    this.#tables = tables;
    this.data = file.stream('Data') ?? Buffer.alloc(0);
    this.pieces = piecesIn(this.table('pieces'));
    const { length } = this.main;
    if ((this.pieces.at(-1)?.end ?? Infinity) > length) throw damaged('its text is cut short');
    const texts = this.pieces.map(({ start, end, offset, width }) => {
      if (end < start || offset + (end - start) * width > length)
        throw damaged('its text is cut short');
      const bytes = this.main.subarray(offset, offset + (end - start) * width);
      return width === 1 ? windows1252toString(bytes) : bytes.toString('utf16le');
    });
    this.text = texts.join('');
    if (this.text.length < this.story('body').end) throw damaged('its text is cut short');
  }

  /** `isOpenEnded` is for a table whose stated length leaves out its last part. */
  table(name: TableName, isOpenEnded = false): Buffer {
    const at = TABLE_POSITIONS + 8 * TABLES[name];
    const [offset, length] = [this.main.readUInt32LE(at), this.main.readUInt32LE(at + 4)];
    if (length > 0 && offset + length > this.#tables.length)
      throw damaged('one of its tables is cut short');
    return this.#tables.subarray(offset, isOpenEnded && length > 0 ? undefined : offset + length);
  }

  story(name: StoryName): Range {
    let end = 0;
    let start = 0;
    for (let at = 0; at <= STORIES.indexOf(name); at++) {
      start = end;
      end += this.main.readUInt32LE(STORY_LENGTHS + 4 * at);
    }
    return { start, end };
  }
}

function piecesIn(table: Buffer): Piece[] {
  const changes: Buffer[] = [];
  let at = 0;
  for (; table[at] === 1; at += 3 + table.readUInt16LE(at + 1)) {
    changes.push(table.subarray(at + 3, at + 3 + table.readUInt16LE(at + 1)));
  }
  return rangesIn(table.subarray(at + 5), 8).map(({ start, end, data }) => {
    const [position, change] = [data.readUInt32LE(2), data.readUInt16LE(6)];
    const isNarrow = position & ONE_BYTE_TEXT;
    return {
      start,
      end,
      offset: isNarrow ? (position - ONE_BYTE_TEXT) >>> 1 : position,
      width: isNarrow ? 1 : 2,
      changes: change & 1 ? changes[change >> 1] : undefined,
    };
  });
}
