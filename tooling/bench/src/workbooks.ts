import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { call, open, race } from './measure.ts';
import { node, ourScript } from './peers.ts';
import { heading, reportAmount, reportTimes } from './report.ts';
import { peakOfChildren } from './sqlite-files.ts';

const ROWS = 100_000;
const DAY_MS = 86_400_000;
const DAYS_TO_1970 = 25_569;
const SCHEMAS = 'http://schemas.openxmlformats.org';

type Cell = string | number | Date;

const orderOf = (id: number): Cell[] => [
  id,
  `INV-${((id * 2_654_435_761) % 2 ** 32).toString(16)}`,
  `customer ${(id * 7919) % 5000}`,
  id % 3 ? 'shipped' : 'open',
  ((id * 31) % 99_991) / 100,
  (id % 9) + 1,
  new Date(Date.UTC(2024, 0, id % 700)),
];

/** As Excel saves it: with shared strings, and dates as numbers with a style. */
function workbookOf(rows: Cell[][]): Uint8Array {
  const strings = new Map<string, number>();
  const content = (cell: Cell): string => {
    if (typeof cell === 'number') return `><v>${cell}</v>`;
    if (cell instanceof Date) return ` s="1"><v>${cell.getTime() / DAY_MS + DAYS_TO_1970}</v>`;
    if (!strings.has(cell)) strings.set(cell, strings.size);
    return ` t="s"><v>${strings.get(cell)}</v>`;
  };
  const sheet = rows.map((cells, at) => {
    const xml = cells.map(
      (cell, column) => `<c r="${'ABCDEFG'[column]}${at + 1}"${content(cell)}</c>`,
    );
    return `<row r="${at + 1}" spans="1:7" x14ac:dyDescent="0.25">${xml.join('')}</row>`;
  });
  const related = (...types: string[]): string =>
    `<Relationships>${types.map((type) => `<Relationship Id="${type}" Type="${SCHEMAS}/${type}" Target="${type}.xml"/>`).join('')}</Relationships>`;
  const parts = {
    '_rels/.rels': related('officeDocument'),
    '_rels/officeDocument.xml.rels': related('worksheet', 'styles', 'sharedStrings'),
    'officeDocument.xml':
      '<workbook><sheets><sheet name="S" r:id="worksheet"/></sheets></workbook>',
    'styles.xml': '<styleSheet><cellXfs><xf/><xf numFmtId="14"/></cellXfs></styleSheet>',
    'worksheet.xml': `<worksheet><sheetData>${sheet.join('')}</sheetData></worksheet>`,
    'sharedStrings.xml': `<sst>${Array.from(strings.keys(), (text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, Buffer.from(xml)])),
  );
}

export async function benchWorkbooks(work: string): Promise<void> {
  const rows: Cell[][] = [['id', 'invoice', 'customer', 'status', 'total', 'quantity', 'placed']];
  for (let id = 1; id <= ROWS; id++) rows.push(orderOf(id));
  const asText = (cell: Cell) => (cell instanceof Date ? cell.toISOString().slice(0, 10) : cell);
  writeFileSync(join(work, 'orders.csv'), rows.map((cells) => cells.map(asText)).join('\n'));
  writeFileSync(join(work, 'orders.xlsx'), workbookOf(rows));

  let peak = 0;
  const importing = (path: string) => async (round: number) => {
    const database = join(work, `${path}-${round}.db`);
    writeFileSync(database, '');
    const session = await open(node(ourScript('sqlite'), [database, '--files', work]));
    await call(session, 'list_tables', {});
    const start = performance.now();
    assert(
      (await call(session, 'import_table', { path, table_name: 't' })).includes(`${ROWS} rows`),
    );
    const time = performance.now() - start;
    peak = Math.max(peak, peakOfChildren(session));
    await session.close();
    return time;
  };
  heading('A workbook, with the same rows as CSV for the limit');
  const times = await race(5, { ours: importing('orders.xlsx'), limit: importing('orders.csv') });
  reportTimes('Import 100,000 rows of .xlsx, in a new server', times, { within: 3 });
  reportAmount("The SQL process's peak memory", 'MB', { ours: peak }, 300);
}
