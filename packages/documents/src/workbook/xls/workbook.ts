import type { CompoundFile } from '../../compound-file.ts';
import { passwordProtected } from '../../errors.ts';
import { noDetails, type Sheet, type Workbook } from '../model.ts';
import { formatsOfStyles } from '../number-format.ts';
import { type BiffRecord, RECORD, readingRecords, recordsOf } from './records.ts';
import { type CellContext, readSheet } from './sheet.ts';
import { codePageReader, readUnicode, TextCursor } from './text.ts';

const EXCEL_97 = 0x600;
const WESTERN_CODE_PAGE = 1252;
/** Other sheets are charts and macros. */
const WORKSHEET = 0;
const FONT_IS_STRUCK = 8;
/** No font has this number, so later ones are counted one higher. */
const SKIPPED_FONT = 4;

function sharedStringsOf(record: BiffRecord | undefined): string[] {
  if (!record) return [];
  const strings: string[] = [];
  const count = record.data.readUInt32LE(4);
  const cursor = new TextCursor(record, 8);
  while (strings.length < count && !cursor.isAtEnd) strings.push(cursor.string(2));
  return strings;
}

function contextOf(records: BiffRecord[]): CellContext {
  const all = (type: number): BiffRecord[] => records.filter((record) => record.type === type);
  const setting = (type: number): number | undefined => all(type)[0]?.data.readUInt16LE(0);
  const isUnicode = setting(RECORD.begin) === EXCEL_97;
  const readText = isUnicode
    ? readUnicode
    : codePageReader(setting(RECORD.codePage) ?? WESTERN_CODE_PAGE);
  const patterns = all(RECORD.format).map(
    (record) => [record.data.readUInt16LE(0), readText(record, 2, isUnicode ? 2 : 1)] as const,
  );
  const formatIds = all(RECORD.style).map(({ data }) => data.readUInt16LE(2));
  const fonts = all(RECORD.font).map(({ data }) => ((data[2] ?? 0) & FONT_IS_STRUCK) !== 0);
  fonts.splice(SKIPPED_FONT, 0, false);
  return {
    strings: sharedStringsOf(all(RECORD.sharedStrings)[0]),
    formats: formatsOfStyles(formatIds, new Map(patterns)),
    struck: all(RECORD.style).map(({ data }) => fonts[data.readUInt16LE(0)] ?? false),
    epoch: setting(RECORD.date1904) ? 1904 : 1900,
    readText,
  };
}

function sheetsOf(stream: Buffer): Sheet[] {
  const records: BiffRecord[] = [];
  for (const record of recordsOf(stream, 0)) {
    if (record.type === RECORD.password) throw passwordProtected();
    records.push(record);
  }
  const context = contextOf(records);
  return records
    .filter(({ type }) => type === RECORD.sheet)
    .map((record) => ({
      name: context.readText(record, 6, 1),
      isHidden: (record.data.readUInt8(4) & 3) !== 0,
      async read(take) {
        if (record.data[5] !== WORKSHEET) return noDetails();
        const start = record.data.readUInt32LE(0);
        const { rows, details } = readingRecords(() => readSheet(stream, start, context));
        rows.every((row) => take(row) !== false);
        return details;
      },
    }));
}

/** Undefined if the file is another kind of Office document. */
export function openXls(file: CompoundFile): Workbook | undefined {
  const stream = file.stream('Workbook') ?? file.stream('Book');
  return stream && { format: 'xls', sheets: readingRecords(() => sheetsOf(stream)) };
}
