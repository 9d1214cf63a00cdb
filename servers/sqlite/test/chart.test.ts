import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawChart } from '../src/chart/draw/draw.ts';
import { chartOf } from '../src/chart/from-rows.ts';
import { ENDLESS, start } from './start.ts';

const SALES = `
  CREATE TABLE sales (day TEXT, shop TEXT, total, cost);
  INSERT INTO sales VALUES ('2026-01-03', 'North', 30, 10), ('2026-01-01', 'North', 12.5, 4),
    ('2026-01-01', 'South', -4, 1), ('2026-01-10', 'South', NULL, 1), (NULL, 'South', 7, 2);`;

test('a client without Apps gets a summary', async () => {
  const { call } = await start(SALES);
  const { text } = await call('chart_query', {
    query: 'SELECT day, shop, total FROM sales',
    chart: 'line',
  });
  expect(text.split('\n').filter(Boolean)).toEqual([
    'A line chart of total by day, from "2026-01-01" to "2026-01-10".',
    '"North": 2 values; lowest 12.5 at "2026-01-01"; highest 30 at "2026-01-03"',
    '"South": 1 value and 1 NULL; lowest -4 at "2026-01-01"; highest -4 at "2026-01-01"',
    '[Left out: 1 row whose day is NULL.]',
    '[This client does not say that it shows charts. With --files, export_query saves one as .svg.]',
  ]);
});

test('what would make a misleading chart is refused, with its cause', async () => {
  const { call } = await start(SALES);
  for (const [query, cause, chart] of [
    ['SELECT shop, total FROM sales', 'total has more than one value where shop is North'],
    ['SELECT day, cost FROM sales', 'more than one value where day is 2026-01-01', 'line'],
    [`SELECT day, coalesce(total, 'n/a') AS t FROM sales`, 't has "n/a" in row 4'],
    ['SELECT day, CAST(total AS TEXT) AS t FROM sales', 'Stored as text: t'],
    ['SELECT 1, 9e999 AS big', 'big has {"$real":"Infinity"} in row 1'],
    ['SELECT * FROM sales', 'Numbers: total, cost. Text: shop.'],
    [`VALUES ('Feb', 'a', 1), ('Jan', 'b', 1), ('Feb', 'b', 1)`, 'another order', 'line'],
    ['SELECT shop FROM sales', 'No column after the first holds numbers.'],
    ['SELECT day, total FROM sales WHERE 0', 'no rows'],
    [`${ENDLESS} SELECT i, i FROM n LIMIT 501`, 'at most 500 bars'],
    [`${ENDLESS} SELECT i, i FROM n`, 'at most 10000 points', 'scatter'],
    [`${ENDLESS} SELECT i, i, 's' || i AS s FROM n LIMIT 11`, 's makes 11 series', 'scatter'],
    ['DELETE FROM sales RETURNING day, total', 'only reads'],
  ]) {
    const { text, isError } = await call('chart_query', { query, chart });
    expect([isError, text], query).toEqual([true, expect.stringContaining(cause)]);
  }
});

test('export_query saves the chart as SVG, and leaves no file where it cannot', async () => {
  const { call, folder } = await start(SALES);
  const query = 'SELECT shop, sum(total) AS total FROM sales GROUP BY shop';
  const { text } = await call('export_query', { query, path: 'a.svg', title: 'Sales & <more>' });
  expect(text).toContain('lowest 3 at "South"; highest 42.5 at "North"');
  const svg = readFileSync(join(folder, 'a.svg'), 'utf8');
  expect(svg).toContain('Sales &#38; &#60;more&#62;');
  const heights = [...svg.split('class="series"')[1].matchAll(/ height="([\d.]+)"/g)];
  expect(heights[0][1] / heights[1][1]).toBeCloseTo(42.5 / 3, 1);

  for (const args of [
    { query: 'SELECT shop FROM sales', path: 'b.svg' },
    { query, path: 'b.csv', chart: 'line' },
  ]) {
    expect((await call('export_query', args)).isError).toBe(true);
    expect(existsSync(join(folder, args.path))).toBe(false);
  }
});

test.each([
  [['2026-03-01', '2026-01-01 12:00', '2026-01-01T13:00:00+02:00'], 'milliseconds', [2, 1, 0]],
  [[10n, 2.5, -1n], 'number', [2, 1, 0]],
  [['2026-11', '2026-02'], undefined, [0, 1]],
  [['03/01/2026', '2026-01-01'], undefined, [0, 1]],
])('a line over %o', (xs, unit, order) => {
  const chart = chartOf(
    { kind: 'line' },
    ['x', 'y'],
    xs.map((x) => [x, 1n]),
  );
  expect(chart.x.places?.unit).toBe(unit);
  expect(chart.series[0].points.map(([x]) => x)).toEqual(order);
  expect(drawChart(chart, { width: 2000 }).svg.includes('evenly spaced')).toBe(!unit);
});

test('long labels that differ at their end stay different', () => {
  const rows = ['2009', '2010'].map((year) => [`${'Gross of a long name '.repeat(4)}${year}`, 1n]);
  const { svg } = drawChart(chartOf({ kind: 'bar' }, ['x', 'y'], rows), { width: 400 });
  expect(svg).toMatch(/>Gross[^<]*…[^<]*2009<.*>Gross[^<]*…[^<]*2010</);
});

test('every value gets a mark inside the drawing, in the order of its size', () => {
  const value = fc.option(
    fc.oneof(
      fc.bigInt(-(10n ** 12n), 10n ** 12n),
      fc.double({ min: -1e20, max: 1e20, noNaN: true }),
    ),
  );
  const xs = fc.oneof(
    ...[
      fc.string({ unit: 'binary' }),
      fc.integer(),
      fc
        .date({ min: new Date(0), max: new Date(4e12), noInvalidDate: true })
        .map((date) => date.toISOString()),
    ].map((x) =>
      fc.uniqueArray(fc.tuple(x, value), { minLength: 1, selector: ([first]) => first }),
    ),
  );
  const kinds = fc.constantFrom('bar', 'line', 'scatter');
  return fc.assert(
    fc.property(kinds, xs, fc.integer({ min: 320, max: 1200 }), (kind, rows, width) => {
      const chart = chartOf({ kind }, ['x', 'y'], rows);
      const { svg, marks } = drawChart(chart, { width });
      const height = Number(/height="([\d.]+)"/.exec(svg)[1]);
      expect(svg).not.toMatch(/="[^"]*(NaN|Infinity|undefined)/);
      expect(marks).toHaveLength(rows.filter(([, y]) => y !== null).length);
      for (const { x, y } of marks)
        expect(x >= 0 && x <= width && y >= 0 && y <= height).toBe(true);
      const sizeOf = ({ description }) => Number(description.split('y: ').at(-1));
      const sorted = marks.toSorted((a, b) => sizeOf(a) - sizeOf(b));
      const rises = (place) =>
        sorted.every((mark, at) => at === 0 || place(mark) >= place(sorted[at - 1]) - 1e-6);
      expect(rises(({ y }) => -y) || (kind === 'bar' && rises(({ x }) => x))).toBe(true);
    }),
    { seed: 20, numRuns: 300 },
  );
});

test('says where A to Z is not what the query meant', async () => {
  const { call } = await start();
  const chartOf = (labels, rest = 'GROUP BY 1') =>
    call('chart_query', {
      query: `SELECT value, 1 n FROM json_each('${JSON.stringify(labels)}') ${rest}`,
    });
  expect(await chartOf(['Jan', 'Feb', 'Mar'])).toSucceed(/"Feb" comes before "Jan"/);
  expect(await chartOf(['W1', 'W2', 'W10'])).toSucceed(/"W10" comes before "W2"/);
  expect((await chartOf(['Jan', 'Feb', 'Mar'], '')).text).not.toMatch(/sorted as text/);
  expect(await chartOf(['É', 'é'], "WHERE value LIKE 'é'")).toSucceed(/only the case of A-Z/);
});
