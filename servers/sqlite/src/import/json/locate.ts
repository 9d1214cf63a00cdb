import { ToolError } from '@toolyard/kit';
import { shown } from '../cells.ts';
import type { Scanner } from './scanner.ts';

/** Goes through a file's records. `visit` must pass over one, and returns whether to go on. */
export type EachRecord = (visit: (name?: string) => boolean) => void;

export interface Located {
  eachRecord: EachRecord;
  /** Whether the records are an object's members, so that each has a name. */
  areNamed?: boolean;
  /** Where the arrays beside the records start that name their columns and rows, as pandas writes them. */
  columnsAt?: number | undefined;
  indexAt?: number | undefined;
}

interface List {
  key: string;
  at: number;
  holdsRecords: boolean;
}

/** An object whose members are all objects. */
interface Collection {
  key: string;
  at: number;
  size: number;
}

interface Contents {
  lists: List[];
  collections: Collection[];
}

const WHOLE_FILE = '.';
/** With fewer members, it is more likely a wrapper. */
const MIN_SUGGESTED_SIZE = 3;
const MAX_DEPTH = 8;
const MAX_NAMED = 20;

/** Finds the records: an array's items, the lines of JSON Lines, a list inside a wrapper, or an object's members. */
export function locateRecords(
  scanner: Scanner,
  { key, isLines }: { key: string | undefined; isLines: boolean },
  remarks: string[],
): Located {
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

  const contents: Contents = { lists: [], collections: [] };
  if (opening === '{') explore(scanner, [], contents);
  const { lists, collections } = contents;
  const suggestion = suggest(collections);
  const hint = [...suggestion, choices(lists)].join(' ');
  const rowsIn = ({ key, at }: List): Located => {
    const parent = key.slice(0, key.lastIndexOf('.') + 1);
    const beside = (name: RegExp): number | undefined =>
      lists.find(
        (list) =>
          list.at !== at && list.key.startsWith(parent) && name.test(list.key.slice(parent.length)),
      )?.at;
    return {
      eachRecord: itemsAt(at),
      columnsAt: beside(/^(columns|column_?names|fields|headers?)$/i),
      indexAt: beside(/^index$/),
    };
  };
  if (opening !== '{') scanner.skip();
  const hasMore = scanner.next !== '';
  if (key !== undefined) {
    if (hasMore) throw new ToolError('key is for a file of one JSON object, and this has more.');
    const list = lists.find((candidate) => candidate.key === key);
    if (list) return rowsIn(list);
    const collection = collections.find((candidate) => candidate.key === key);
    if (collection) return membersOf(scanner, collection);
    throw new ToolError(`The file has no array at ${shown(key)}.`, { hint });
  }
  if (hasMore || isLines) return { eachRecord: eachValue };
  if (opening === '[') {
    const inner = listAmongObjects(scanner, first);
    if (inner !== undefined)
      remarks.push('The rows are those of the inner array; the object beside it was left out.');
    return { eachRecord: itemsAt(inner ?? first) };
  }

  const tables = lists.filter(({ holdsRecords }) => holdsRecords);
  const [only, other] = tables.length > 0 ? tables : lists;
  if (other) throw new ToolError('The file holds several arrays.', { hint });
  if (!only) {
    remarks.push('The file has no array, so it was read as one row.', ...suggestion);
    return { eachRecord: eachValue };
  }
  remarks.push(
    `The rows are those at the key ${shown(only.key)}; the rest of the file was left out.`,
    ...suggestion,
  );
  return rowsIn(only);
}

/** Where the array starts in a pair of it and an object, such as `[{"page": 1}, [...]]`. */
function listAmongObjects(scanner: Scanner, at: number): number | undefined {
  const starts: number[] = [];
  scanner.moveTo(at);
  scanner.items(() => {
    starts.push(scanner.at);
    scanner.skip();
    return starts.length <= 2;
  });
  const opening = (start: number): string => scanner.text.charAt(start);
  if (starts.length !== 2 || !starts.some((start) => opening(start) === '{')) return undefined;
  const list = starts.find((start) => opening(start) === '[');
  if (list === undefined) return undefined;
  scanner.moveTo(list + 1);
  return scanner.next === '{' || scanner.next === '[' ? list : undefined;
}

function membersOf(scanner: Scanner, { at }: Collection): Located {
  const eachRecord: EachRecord = (visit) => {
    scanner.moveTo(at);
    scanner.items(() => visit(scanner.key()), '}');
  };
  return { eachRecord, areNamed: true };
}

function explore(scanner: Scanner, path: string[], contents: Contents): void {
  const start = scanner.at;
  let [size, objects] = [0, 0];
  scanner.members((name) => {
    const { at, next } = scanner;
    size++;
    if (next === '{') objects++;
    if (next === '{' && path.length < MAX_DEPTH) return explore(scanner, [...path, name], contents);
    if (next === '[') {
      scanner.moveTo(at + 1);
      const holdsRecords = scanner.next === '{' || scanner.next === '[';
      contents.lists.push({ key: [...path, name].join('.'), at, holdsRecords });
      scanner.moveTo(at);
    }
    scanner.skip();
  });
  if (size > 0 && objects === size)
    contents.collections.push({ key: path.join('.') || WHOLE_FILE, at: start, size });
}

/** How to import the largest collection, if it may be the table that is meant. */
function suggest(collections: Collection[]): string[] {
  const [largest] = collections.toSorted((a, b) => b.size - a.size);
  if (!largest || largest.size < MIN_SUGGESTED_SIZE) return [];
  const { size, key } = largest;
  return [`For a row for each of ${size} named objects, pass key=${JSON.stringify(key)}.`];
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
