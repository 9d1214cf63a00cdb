// Reads what export/delimited.ts wrote, with no guessing.
import { ToolError } from '@toolyard/kit';
import { BLOB, headerLine, NUMBER, needsQuotes, unguarded } from '../../export/delimited.ts';
import { numberCell } from '../cells.ts';
import type { Cell, TableSource } from '../source.ts';
import type { TextFile } from '../text-file.ts';
import { sampleRows, splitRows } from './splitter.ts';

const SAMPLE_ROWS = 200;

/** The file's table, if its start is quoted just as an export is. */
export function openExported(file: TextFile, start: string): TableSource | undefined {
  for (const delimiter of [',', '\t']) {
    const names = exportedNames(start, delimiter);
    if (!names) continue;
    return {
      names,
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

function exportedNames(start: string, delimiter: string): string[] | undefined {
  let needlessQuotes = 0;
  const [header, ...rows] = sampleRows(
    start,
    { delimiter, quotes: true },
    SAMPLE_ROWS,
    (text, isQuoted) => {
      if (isQuoted && !needsQuotes(text)) needlessQuotes++;
      return text;
    },
  );
  if (!header || needlessQuotes !== 1) return undefined;
  const names = header.map(unguarded);
  // The last row of the start may be cut short.
  const isEven = rows.every(
    ({ length }, at) =>
      length === names.length || (length < names.length && at === rows.length - 1),
  );
  const isMarked = !header.every(needsQuotes) && start.startsWith(headerLine(names, delimiter));
  return isEven && isMarked ? names : undefined;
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
