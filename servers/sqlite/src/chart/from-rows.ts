import { clip, plural, ToolError } from '@toolyard/kit';
import { spell, type Value } from '../sql/values.ts';
import type { Chart, ChartKind, Series, XAxis } from './chart.ts';
import { rolesOf } from './columns.ts';
import { remarkOnOrder, remarkOnSpacing } from './order.ts';

const MAX_POINTS = 10_000;
const MAX_BARS = 500;
/** More could not be told apart by their colours. */
const MAX_SERIES = 10;
const LONGEST_LABEL = 200;
/** A year and a month alone stay text, since weeks and fiscal years are written the same way. */
const DATE = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?$/;
const FEWER = 'Group the rows, or add a LIMIT.';

export interface ChartRequest {
  kind: ChartKind;
  title?: string | undefined;
}

/** Every row is in the chart, or is counted in a remark, or the whole is refused. */
export function chartOf(
  { kind, title }: ChartRequest,
  names: string[],
  source: Iterable<Value[]>,
): Chart {
  const all = takeRows(source);
  const rows = kind === 'bar' ? all : all.filter(([x]) => x !== null);
  const [xName = ''] = names;
  if (rows.length === 0) throw new ToolError(`${xName} is NULL in every row.`);
  const { numbers, naming } = rolesOf(names, all);
  if (rows.length * numbers.length > (kind === 'bar' ? MAX_BARS : MAX_POINTS)) throw tooMany(kind);

  const xs = new Distinct();
  const groups = new Distinct();
  const series: Series[] = [];
  for (const row of rows) {
    const x = xs.indexOf(row[0] as Value);
    for (const [at, column] of numbers.entries()) {
      const name = naming === undefined ? (names[column] as string) : (row[naming] as Value);
      const index = naming === undefined ? at : groups.indexOf(name);
      series[index] ??= { name: labelOf(name), points: [] };
      series[index].points.push([x, row[column] === null ? null : Number(row[column])]);
    }
  }
  if (series.length > MAX_SERIES) {
    const source = naming === undefined ? 'The columns make' : `${names[naming]} makes`;
    throw new ToolError(
      `${source} ${series.length} series, and a chart has at most ${MAX_SERIES}.`,
      {
        hint: 'Leave some out, or put the small ones together. Numbers that are stored as text need CAST(x AS REAL).',
      },
    );
  }

  const labels = xs.values.map(labelOf);
  const x = { name: xName, labels, places: kind === 'bar' ? undefined : placesOf(xs.values) };
  if (kind !== 'scatter') for (const one of series) refuseRepeats(one, x);
  if (kind === 'line') for (const one of series) putInOrder(one, x);

  const isRounded = (value: Value | undefined): boolean =>
    typeof value === 'bigint' && !Number.isSafeInteger(Number(value));
  const remarks = [
    rows.length < all.length &&
      `Left out: ${plural(all.length - rows.length, 'row')} whose ${xName} is NULL.`,
    kind !== 'bar' &&
      !x.places &&
      `${xName} is not all numbers or YYYY-MM-DD dates, so its values are evenly spaced, in the query's order.`,
    x.places ? remarkOnSpacing(xName, labels) : remarkOnOrder(xName, labels),
    rows.some((row) => numbers.some((column) => isRounded(row[column]))) &&
      'Integers of over 15 digits are rounded.',
  ].filter((remark) => typeof remark === 'string');
  const yName = numbers.map((column) => names[column]).join(', ');
  return { kind, title, x, yName, series, remarks };
}

function takeRows(source: Iterable<Value[]>): Value[][] {
  const rows: Value[][] = [];
  for (const row of source) if (rows.push(row) > MAX_POINTS) throw tooMany();
  if (rows.length === 0)
    throw new ToolError('The query gives no rows, so there is nothing to draw.');
  return rows;
}

const tooMany = (kind?: ChartKind): ToolError =>
  new ToolError(
    kind === 'bar'
      ? `A chart has at most ${MAX_BARS} bars.`
      : `A chart has at most ${MAX_POINTS} points.`,
    { hint: FEWER },
  );

/** Numbers values in the order in which they first come. */
class Distinct {
  readonly values: Value[] = [];
  readonly #indexes = new Map<string, number>();

  indexOf(value: Value): number {
    // As in SQL, 1 and 1.0 are the same, and '1' is another.
    const key = typeof value === 'bigint' || typeof value === 'number' ? `${value}` : spell(value);
    if (!this.#indexes.has(key)) this.#indexes.set(key, this.values.push(value) - 1);
    return this.#indexes.get(key) as number;
  }
}

function labelOf(value: Value): string {
  if (value === null || value === '') return value === null ? '(NULL)' : '(empty)';
  const text = Buffer.isBuffer(value)
    ? `x'${value.toString('hex', 0, LONGEST_LABEL)}'`
    : `${value}`;
  return text.length > LONGEST_LABEL ? `${clip(text, LONGEST_LABEL)}…` : text;
}

function placesOf(values: Value[]): XAxis['places'] {
  const numbers = values.map((value) => (typeof value === 'bigint' ? Number(value) : value));
  if (numbers.every(Number.isFinite)) return { unit: 'number', values: numbers as number[] };
  const times = values.map(timeOf);
  return times.every(Number.isFinite) ? { unit: 'milliseconds', values: times } : undefined;
}

/** As SQLite reads it: a time with no zone is UTC. */
function timeOf(value: Value): number {
  const [, day, time = '00:00', zone = 'Z'] = (typeof value === 'string' && DATE.exec(value)) || [];
  return day ? Date.parse(`${day}T${time}${zone}`) : NaN;
}

/** One bar would hide another, and adding them up would be a guess. */
function refuseRepeats({ name, points }: Series, x: XAxis): void {
  const seen = new Set<number>();
  for (const [index] of points) {
    if (seen.has(index))
      throw new ToolError(
        `${name} has more than one value where ${x.name} is ${x.labels[index]}.`,
        {
          hint: 'Use GROUP BY with sum() or avg(), or draw a scatter chart. If a column of numbers names the series, CAST it AS TEXT.',
        },
      );
    seen.add(index);
  }
}

function putInOrder({ name, points }: Series, x: XAxis): void {
  const places = x.places?.values;
  if (places) points.sort(([a], [b]) => (places[a] as number) - (places[b] as number));
  // Text has only the query's order, and the series have to agree on it.
  else if (points.some(([index], at) => index < (points[at - 1]?.[0] ?? 0)))
    throw new ToolError(
      `${name} has the values of ${x.name} in another order than the rows before.`,
      {
        hint: `Put ${x.name} first in ORDER BY.`,
      },
    );
}
