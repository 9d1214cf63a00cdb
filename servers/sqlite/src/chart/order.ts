// GROUP BY sorts text from A to Z, which scrambles months, weekdays and numbers.
import { MONTHS } from '../import/columns/dates.ts';

const WEEKDAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');
const MIN_LABELS = 3;

/** A remark for labels that are sorted as text, although they have an order of their own. */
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
