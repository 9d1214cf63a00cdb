// The records of Excel 5 to 2003, as Microsoft's [MS-XLS] describes them.
import { damaged } from '../../errors.ts';

export const RECORD = {
  formula: 0x06,
  end: 0x0a,
  note: 0x1c,
  date1904: 0x22,
  password: 0x2f,
  font: 0x31,
  continuation: 0x3c,
  codePage: 0x42,
  object: 0x5d,
  columns: 0x7d,
  sheet: 0x85,
  shortNumbers: 0xbd,
  richLabel: 0xd6,
  style: 0xe0,
  merges: 0xe5,
  sharedStrings: 0xfc,
  sharedLabel: 0xfd,
  objectText: 0x1b6,
  number: 0x203,
  label: 0x204,
  booleanOrError: 0x205,
  formulaText: 0x207,
  row: 0x208,
  shortNumber: 0x27e,
  format: 0x41e,
  begin: 0x809,
} as const;

export interface BiffRecord {
  type: number;
  data: Buffer;
  /** What did not fit in one record. */
  continuations: Buffer[];
}

/** The records of the section at `start`, without those of the charts inside it. */
export function* recordsOf(stream: Buffer, start: number): Generator<BiffRecord> {
  let at = start;
  const nextData = (): Buffer => {
    const from = at + 4;
    at = from + stream.readUInt16LE(at + 2);
    return stream.subarray(from, at);
  };
  if (stream.readUInt16LE(at) !== RECORD.begin) throw damaged('a sheet is not where it is listed');
  for (let depth = 0; ; ) {
    const type = stream.readUInt16LE(at);
    const record: BiffRecord = { type, data: nextData(), continuations: [] };
    if (type === RECORD.begin) depth++;
    else if (type === RECORD.end && --depth === 0) return;
    while (stream.readUInt16LE(at) === RECORD.continuation) record.continuations.push(nextData());
    if (depth === 1) yield record;
  }
}

/** Reading past the end of a record throws a RangeError, which here means damage. */
export function readingRecords<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof RangeError ? damaged('one of its records is cut short') : error;
  }
}
