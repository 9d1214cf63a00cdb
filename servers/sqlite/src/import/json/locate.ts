import { ToolError } from '@toolyard/kit';
import { shown } from '../cells.ts';
import type { Scanner } from './scanner.ts';

/** Goes through a file's records. `visit` must pass over one, and returns whether to go on. */
export type EachRecord = (visit: () => boolean) => void;

interface List {
  key: string;
  at: number;
  holdsRecords: boolean;
}

const MAX_DEPTH = 8;
const MAX_NAMED = 20;

/** Finds the records: an array's items, the lines of JSON Lines, or a list inside a wrapper. */
export function locateRecords(
  scanner: Scanner,
  { key, isLines }: { key: string | undefined; isLines: boolean },
  remarks: string[],
): EachRecord {
  const first = scanner.at;
  const opening = scanner.next;
  const itemsAt =
    (at: number): EachRecord =>
    (visit) => {
      scanner.moveTo(at);
      scanner.items(visit);
    };
  const eachValue: EachRecord = (visit) => {
    for (scanner.moveTo(0); scanner.next !== '' && visit(); );
  };

  const lists = opening === '{' ? listsIn(scanner, []) : [];
  if (opening !== '{') scanner.skip();
  const hasMore = scanner.next !== '';
  if (key !== undefined) {
    if (hasMore) throw new ToolError('key is for a file of one JSON object, and this has more.');
    const list = lists.find((candidate) => candidate.key === key);
    if (list) return itemsAt(list.at);
    throw new ToolError(`The file has no array at ${shown(key)}.`, { hint: choices(lists) });
  }
  if (hasMore || isLines) return eachValue;
  if (opening === '[') return itemsAt(first);

  const tables = lists.filter(({ holdsRecords }) => holdsRecords);
  const [only, other] = tables.length > 0 ? tables : lists;
  if (other) throw new ToolError('The file holds several arrays.', { hint: choices(lists) });
  if (!only) {
    remarks.push('The file has no array, so it was read as one row.');
    return eachValue;
  }
  remarks.push(
    `The rows are those at the key ${shown(only.key)}; the rest of the file was left out.`,
  );
  return itemsAt(only.at);
}

function listsIn(scanner: Scanner, path: string[], lists: List[] = []): List[] {
  scanner.members((name) => {
    const { at, next } = scanner;
    if (next === '{' && path.length < MAX_DEPTH)
      return void listsIn(scanner, [...path, name], lists);
    if (next === '[') {
      scanner.moveTo(at + 1);
      const holdsRecords = scanner.next === '{' || scanner.next === '[';
      lists.push({ key: [...path, name].join('.'), at, holdsRecords });
      scanner.moveTo(at);
    }
    scanner.skip();
  });
  return lists;
}

function choices(lists: List[]): string {
  if (lists.length === 0) return 'Leave key out.';
  const named = lists
    .toSorted((a, b) => Number(b.holdsRecords) - Number(a.holdsRecords))
    .slice(0, MAX_NAMED)
    .map(({ key }) => JSON.stringify(key));
  const more = lists.length > MAX_NAMED ? `, and ${lists.length - MAX_NAMED} more` : '';
  return `Pass key: one of ${named.join(', ')}${more}.`;
}
