// Reads what export/delimited.ts wrote, with no guessing.
import { ToolError } from '@toolyard/kit';
import {
  BLOB,
  BREAKS_A_CELL,
  headerLine,
  markedName,
  NUMBER,
  needsQuotes,
  unguarded,
} from '../../export/delimited.ts';
import { numberCell } from '../cells.ts';
import type { Cell, TableSource } from '../source.ts';
import type { TextFile } from '../text-file.ts';
import { sampleRows, splitRows } from './splitter.ts';

const SAMPLE_ROWS = 200;

/** The file's table, if its start is quoted just as an export is. */
export function openExported(file: TextFile, start: string): TableSource | undefined {
  for (const delimiter of [',', '\t']) {
    const header = exportedHeader(start, delimiter);
    if (!header) continue;
    const { names, remarks } = header;
    return {
      names,
      remarks,
      isExact: true,
      get progress() {
        return file.progress;
      },
      read: (take) =>
        splitRows(
          file.chunks(),
          { delimiter, quotes: true },
          {
            cell: exactCell,
            row: (cells, row) => {
              if (cells.length === names.length) return row === 1 || take(cells, row);
              // An editor may have added an empty line.
              if (cells.length === 1 && cells[0] === null) return true;
              throw new ToolError(`Row ${row} does not have the header's ${names.length} cells.`, {
                hint: 'To read it as any other CSV file, pass header_row.',
              });
            },
          },
        ),
    };
  }
  return undefined;
}

function exportedHeader(
  start: string,
  delimiter: string,
): { names: string[]; remarks: string[] } | undefined {
  const [header, ...rows] = sampleRows(
    start,
    { delimiter, quotes: true },
    SAMPLE_ROWS,
    (text, isQuoted) => ({ text, isQuoted }),
  );
  const names = header?.map(({ text }) => unguarded(text)) ?? [];
  if (markedName(names) < 0 || !start.startsWith(headerLine(names, delimiter))) return undefined;
  // The last row of the start may be cut short.
  const isEven = rows.every(
    ({ length }, at) =>
      length === names.length || (length < names.length && at === rows.length - 1),
  );
  const cells = rows.flat().filter(({ text, isQuoted }) => isQuoted || text !== '');
  if (
    !isEven ||
    cells.some(({ text, isQuoted }) => (isQuoted ? !needsQuotes(text) : BREAKS_A_CELL.test(text)))
  )
    return undefined;
  const isAllQuoted =
    cells.length > 0 && [...(header ?? []), ...cells].every(({ isQuoted }) => isQuoted);
  const doubt =
    'Quoted cells were read as text, as export_query writes it. If this file quotes numbers too, pass header_row=1.';
  return { names, remarks: isAllQuoted ? [doubt] : [] };
}

function exactCell(text: string, isQuoted: boolean): Cell {
  if (!isQuoted) {
    if (text === '') return null;
    if (NUMBER.test(text)) return numberCell(text);
    if (text[0] === '\\' && BLOB.test(text) && text.length % 2 === 0)
      return Buffer.from(text.slice(2), 'hex');
  }
  return unguarded(text);
}
