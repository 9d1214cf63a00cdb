// Lines of JSON do not say whose they are, so `find` searches records, each under its path.
import { selectJson } from '@toolyard/documents/json';
import type { Block } from '@toolyard/documents/views';

/** A value up to this length is given whole. */
const LONGEST_RECORD = 1200;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{},:]/g;

interface Container {
  path: string;
  start: number;
  /** How many records there were before it. */
  mark: number;
  /** The member that is being read: its index, or its name in quotes. */
  key: number | string;
  memberStart: number;
  /** That member is an object or an array. */
  isNested: boolean;
}

/** `path: value` for the largest values that are short enough. Nothing, if the text is short or not valid. */
export function recordsOf(text: string): Block[] | undefined {
  if (text.length <= LONGEST_RECORD) return undefined;
  let json: string;
  try {
    json = selectJson(text, '$').join('');
  } catch {
    return undefined;
  }
  const records: Block[] = [];
  const add = (path: string, start: number, end: number): void => {
    const record = `${path}: ${json.slice(start, end)}`;
    if (end > start) records.push({ text: record, level: 0, anchors: [], isSource: true });
  };
  const open: Container[] = [];
  for (const { 0: token, index } of json.matchAll(TOKEN)) {
    const outer = open.at(-1);
    if (token === '{' || token === '[') {
      if (outer) outer.isNested = true;
      open.push({
        path: outer ? pathOfMember(outer) : '$',
        start: index,
        mark: records.length,
        key: token === '[' ? 0 : '',
        memberStart: index + 1,
        isNested: false,
      });
    } else if (!outer) continue;
    else if (token === ':') outer.memberStart = index + 1;
    else if (token.startsWith('"')) {
      if (json[index + token.length] === ':') outer.key = token;
    } else {
      if (!outer.isNested) add(pathOfMember(outer), outer.memberStart, index);
      if (token === ',') {
        if (typeof outer.key === 'number') outer.key++;
        outer.memberStart = index + 1;
        outer.isNested = false;
        continue;
      }
      open.pop();
      if (index - outer.start >= LONGEST_RECORD) continue;
      records.length = outer.mark;
      add(outer.path, outer.start, index + 1);
    }
  }
  return records.length > 0 ? records : undefined;
}

function pathOfMember({ path, key }: Container): string {
  const name = typeof key === 'string' && /^"([a-z_]\w*)"$/i.exec(key)?.[1];
  return name ? `${path}.${name}` : `${path}[${key}]`;
}
