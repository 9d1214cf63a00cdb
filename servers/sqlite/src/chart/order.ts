// Where x has an order or a spacing of its own, which the chart does not show.
import { MONTHS, readPackedDate } from '../import/columns/dates.ts';

const WEEKDAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');
const MIN_LABELS = 3;
const MONTH_DIGITS = 'YYYYMM'.length;

/** As numbers, 202412 and 202501 lie far apart. */
export function remarkOnSpacing(name: string, labels: string[]): string | undefined {
  const isDate = (label: string): boolean =>
    readPackedDate(label.length === MONTH_DIGITS ? `${label}01` : label) !== undefined;
  if (!labels.every(isDate)) return undefined;
  return `${name} is drawn as numbers. If values such as ${labels[0]} are dates, the spacing is wrong: select them as YYYY-MM-DD.`;
}

/** GROUP BY sorts text from A to Z, which scrambles months, weekdays and numbers. */
export function remarkOnOrder(name: string, labels: string[]): string | undefined {
  const pairs = labels.slice(1).map((label, at) => [labels[at] as string, label] as const);
  if (labels.length < MIN_LABELS || pairs.some(([a, b]) => a > b)) return undefined;
  const places = [MONTHS, WEEKDAYS]
    .map((names) => labels.map((label) => placeIn(names, label)))
    .find((found) => !found.includes(-1));
  const misplaced = pairs.find(([a, b], at) =>
    places ? (places[at] as number) > (places[at + 1] as number) : hasGreaterNumber(a, b),
  );
  if (!misplaced) return undefined;
  const [first, second] = misplaced.map((label) => JSON.stringify(label));
  return `${name} is sorted as text, so ${first} comes before ${second}. If that is not meant, ORDER BY a number or a date.`;
}

function placeIn(names: string[], label: string): number {
  const start = /^[a-z]{3,}/.exec(label.toLowerCase())?.[0];
  return start ? names.findIndex((name) => name.startsWith(start)) : -1;
}

/** As `Week 10` has, against `Week 2`. */
function hasGreaterNumber(a: string, b: string): boolean {
  const [first, second] = [a, b].map((label) => /^(\D*)(\d+)/.exec(label));
  return Boolean(first && second && first[1] === second[1] && Number(first[2]) > Number(second[2]));
}
