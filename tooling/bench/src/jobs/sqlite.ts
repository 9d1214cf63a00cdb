import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { assertHas, captures, type Desk, type Job } from './job.ts';
import { excelFile } from './office.ts';
import { DATABASE } from './servers.ts';
import { makeShop, ORDERS, PRICES, REGIONS, salesRows, totalsBy } from './shop.ts';

const prepareShop = (root: string): void => makeShop(join(root, DATABASE));

/** Each name is followed by its total, in whatever layout. */
function assertTotals(answer: string, totals: [string, number][]): void {
  for (const [name, total] of totals) assert.match(answer, new RegExp(`${name}\\D+${total}\\b`));
}

const sqliteTools = ({ call }: Desk, query: string): Promise<string> =>
  call('mcp-sqlite-tools', 'execute_read_query', {
    query,
    database_name: DATABASE,
  });

// A peer's own tools for a schema say more, or take a call for each table.
const SCHEMA = "SELECT group_concat(sql) FROM sqlite_master WHERE type='table'";
const TOP_FIVE =
  "SELECT name, sum(quantity*unit_price) total FROM customers c JOIN orders o ON customer_id=c.id JOIN order_items ON order_id=o.id WHERE placed_on LIKE '2025%' GROUP BY c.id ORDER BY 2 DESC LIMIT 5";

function topFive(schema: string, query: (sql: string) => Promise<string>): Promise<string> {
  assertHas(schema, ['customers', 'order_items', 'customer_id', 'placed_on', 'unit_price']);
  return query(TOP_FIVE);
}

/** "Which five customers in shop.db spent the most in 2025?" */
const unknown: Job = {
  name: 'Answer from an unknown database',
  prepare: prepareShop,
  ours: async ({ call }) =>
    topFive(await call('sqlite', 'describe_schema', {}), (query) =>
      call('sqlite', 'read_query', { query }),
    ),
  peers: {
    'mcp-sqlite-tools': async (desk) =>
      topFive(await sqliteTools(desk, SCHEMA), (query) => sqliteTools(desk, query)),
    async dbhub({ call }) {
      const query = (sql: string): Promise<string> => call('dbhub', 'execute_sql', { sql });
      return topFive(await query(SCHEMA), query);
    },
  },
  check(answer) {
    const orders = ORDERS.filter(({ day }) => day.startsWith('2025'));
    assertTotals(answer, totalsBy(orders, ({ customer }) => `Customer ${customer}`).slice(0, 5));
  },
};

const BY_REGION = 'SELECT region, sum(amount) FROM sales GROUP BY 1';
const regionTotals = (count: number): [string, number][] =>
  totalsBy(ORDERS.slice(0, count), ({ region }) => region);

async function importAndSum({ call }: Desk, path: string): Promise<string> {
  assertHas(await call('sqlite', 'import_table', { path, table_name: 'sales' }), [
    'region',
    'amount',
  ]);
  return call('sqlite', 'read_query', { query: BY_REGION });
}

/** "What did each region sell, by sales.csv? You may load it into shop.db." */
const csv: Job = {
  name: 'Answer from a CSV of 5,000 rows',
  prepare(root) {
    prepareShop(root);
    writeFileSync(join(root, 'sales.csv'), salesRows(ORDERS.length).join('\n'));
  },
  ours: (desk) => importAndSum(desk, 'sales.csv'),
  peers: {
    async 'mcp-sqlite-tools'(desk) {
      const args = { table: 'sales', file_path: 'sales.csv', database_name: DATABASE };
      assertHas(await desk.call('mcp-sqlite-tools', 'import_csv', args), ['region', 'amount']);
      return sqliteTools(desk, BY_REGION);
    },
  },
  check: (answer) => assertTotals(answer, regionTotals(ORDERS.length)),
};

const SHEET_ROWS = 500;

/** This peer gives cells, and the model must add them up. That is taken to be free, and right. */
async function sumCells({ call, root }: Desk, isNarrowed: boolean): Promise<string> {
  const file = { fileAbsolutePath: join(root, 'sales.xlsx') };
  assertHas(await call('excel-mcp-server', 'excel_describe_sheets', file), ['Sales', 'A1:F501']);
  const read = (range?: string): Promise<string> =>
    call('excel-mcp-server', 'excel_read_sheet', { ...file, sheetName: 'Sales', range });
  if (isNarrowed) assertHas(await read('A1:F1'), ['region', 'amount']);
  const cells = await read(isNarrowed ? 'D2:F501' : undefined);
  const totalOf = (region: string): number =>
    captures(cells, new RegExp(`>${region}<.*?<td>(\\d+)</td>`, 'g')).reduce(
      (sum, amount) => sum + Number(amount),
      0,
    );
  return REGIONS.map((region) => `${region} ${totalOf(region)}`).join();
}

/** "What did each region sell, by sales.xlsx? You may load it into shop.db." */
const workbook: Job = {
  name: 'Answer from a workbook of 500 rows',
  prepare(root) {
    prepareShop(root);
    writeFileSync(join(root, 'sales.xlsx'), excelFile('Sales', salesRows(SHEET_ROWS)));
  },
  ours: (desk) => importAndSum(desk, 'sales.xlsx'),
  peers: {
    'excel-mcp-server': (desk) => sumCells(desk, false),
    'excel-mcp-server, some columns': (desk) => sumCells(desk, true),
  },
  check: (answer) => assertTotals(answer, regionTotals(SHEET_ROWS)),
};

/** "That changed every price! Take it back." */
const takeBack: Job = {
  name: 'Take back an UPDATE with no WHERE',
  prepare: prepareShop,
  async ours({ call, countFromHere }) {
    assertHas(await call('sqlite', 'write_query', { query: 'UPDATE products SET price = 9' }), [
      `${PRICES.length}`,
    ]);
    countFromHere();
    return call('sqlite', 'undo_write', {});
  },
  peers: 'A peer needs a backup or a transaction from before the mistake',
  check(_, root) {
    const database = new Database(join(root, DATABASE), { readonly: true });
    assert.deepEqual(
      database.prepare('SELECT price FROM products ORDER BY id').pluck().all(),
      PRICES,
    );
    database.close();
  },
};

export const SQLITE_JOBS: Job[] = [unknown, csv, workbook, takeBack];
