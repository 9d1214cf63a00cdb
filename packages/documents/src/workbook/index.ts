export { addressOf, columnName, parseRange, WHOLE_SHEET } from './addresses.ts';
export { sheetAsCsv } from './csv.ts';
export { findSheet, listSheets } from './find-sheet.ts';
export type { Area, Cell, Comment, Row, Sheet, SheetDetails, TakeRow, Workbook } from './model.ts';
export { openWorkbook } from './open.ts';
export { shownText } from './shown.ts';
