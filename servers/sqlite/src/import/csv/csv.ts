import { ToolError } from '@toolyard/kit';
import type { SourceRequest, TableSource } from '../source.ts';
import { TextFile } from '../text-file.ts';
import { DECLARATION, dialectOf } from './dialect.ts';
import { openExported } from './exported.ts';
import { oddQuotesReader } from './odd-quotes.ts';
import { splitRows } from './splitter.ts';

const START_LENGTH = 256 * 1024;

export function openCsv(request: SourceRequest): TableSource {
  const file = new TextFile(request);
  const start = file.start(START_LENGTH);
  if (start.trim() === '') throw new ToolError('The file is empty.');
  const isUnguided = (request.delimiter ?? request.header_row ?? request.quotes) === undefined;
  const exported = isUnguided && openExported(file, start);
  if (exported) return exported;
  if (start.includes('\0')) throw file.notText();

  const remarks: string[] = [];
  const dialect = dialectOf(start, request, remarks);
  const { delimiter } = dialect;
  const declaresDelimiter = DECLARATION.test(start);
  const cell = dialect.quotes ? oddQuotesReader(remarks) : (text: string): string => text;
  let isSure = request.quotes !== undefined;

  /** Two stray quotes make one valid cell of all the rows between them. */
  const checkLines = (lines: string, width: number, row: number): void => {
    const isWholeRow = (line: string): boolean => line.split(delimiter).length === width;
    if (width === 1 || !lines.split(/[\r\n]+/).every(isWholeRow)) return;
    const doubt = `Row ${row} has a quoted cell of several lines, each of which could be a row.`;
    const hint = 'If quotes are ordinary characters in this file, set quotes=false';
    // Many programs write tabs with no quoting, and few put a tab in a cell.
    if (delimiter === '\t') throw new ToolError(doubt, { hint: `${hint}; else quotes=true.` });
    remarks.push(`${doubt} It was read as one cell. ${hint}.`);
    isSure = true;
  };

  return {
    delimiter,
    remarks,
    quotesRowNumbers: /^".*"\r?\n"1",/.test(start),
    get progress() {
      return file.progress;
    },
    read: (take) =>
      splitRows(file.chunks(), dialect, {
        cell,
        row: (cells, row, lines) => {
          if (lines && !isSure) checkLines(lines, cells.length, row);
          return (row === 1 && declaresDelimiter) || take(cells, row);
        },
      }),
  };
}
