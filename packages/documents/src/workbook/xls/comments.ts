import type { Comment } from '../model.ts';
import { type BiffRecord, RECORD } from './records.ts';
import { type ReadText, readUnicode, TextCursor } from './text.ts';

/** In Excel 5 and 95, a note with this row is the rest of the one before. */
const GOES_ON = 0xffff;

/** Since Excel 97 a comment is three records: a drawn object, its text, and a note on a cell. */
export class CommentReader {
  readonly all: Comment[] = [];
  readonly #readOldText: ReadText | undefined;
  readonly #texts = new Map<number, string>();
  #object = 0;

  constructor(readOldText: ReadText | undefined) {
    this.#readOldText = readOldText;
  }

  read(record: BiffRecord): void {
    const { type, data } = record;
    if (type === RECORD.note) this.#addNote(record);
    else if (type === RECORD.object) this.#object = data.readUInt16LE(6);
    else if (type === RECORD.objectText && data.readUInt16LE(10) > 0) {
      const text = new TextCursor(record, data.length).characters(data.readUInt16LE(10));
      this.#texts.set(this.#object, text);
    }
  }

  #addNote(record: BiffRecord): void {
    const { data } = record;
    const place = { row: data.readUInt16LE(0) + 1, column: data.readUInt16LE(2) };
    if (!this.#readOldText) {
      const text = this.#texts.get(data.readUInt16LE(6)) ?? '';
      this.all.push({ ...place, author: readUnicode(record, 8, 2).trim() || undefined, text });
      return;
    }
    const text = this.#readOldText(record, 4, 2);
    const last = this.all.at(-1);
    if (last && data.readUInt16LE(0) === GOES_ON) last.text += text;
    else this.all.push({ ...place, author: undefined, text });
  }
}
