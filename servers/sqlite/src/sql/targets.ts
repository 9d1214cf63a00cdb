// The names in a statement that SQLite has accepted.
import { fold, unquote } from './names.ts';
import { type Statement, tokensOf } from './split.ts';

/** The keyword, and not the function. */
export const REPLACES = /\breplace\b(?!\s*\()/i;

function dropped(kind: string, { verb, head }: Statement): string | undefined {
  return verb === 'DROP' && fold(head[1] ?? '') === kind ? unquote(head.at(-1)) : undefined;
}

export const droppedTableOf = (statement: Statement): string | undefined =>
  dropped('table', statement);
export const droppedIndexOf = (statement: Statement): string | undefined =>
  dropped('index', statement);

export function alterTargetOf({ head }: Statement): { table: string; droppedColumn?: string } {
  const [name, action = '', next = '', last] = head.slice(head[3] === '.' ? 4 : 2);
  const table = unquote(name);
  if (fold(action) !== 'drop' || fold(next) === 'constraint') return { table };
  return { table, droppedColumn: unquote(last ?? next) };
}

export interface WriteTarget {
  table: string;
  adds: boolean;
  deletes: boolean;
  /** The word after OR, in lower case. */
  onConflict: string | undefined;
  isUpsert: boolean;
}

/** For an INSERT, a REPLACE, an UPDATE or a DELETE, with or without WITH. */
export function writeTargetOf({ sql }: Statement): WriteTarget | undefined {
  const outer: string[] = [];
  let depth = 0;
  for (const token of tokensOf(sql)) {
    if (depth === 0) outer.push(fold(token));
    depth += Number(token === '(') - Number(token === ')');
  }
  const start = outer.findIndex((word) => /^(insert|replace|update|delete)$/.test(word));
  const verb = outer[start];
  if (verb === undefined) return undefined;
  const hasOr = outer[start + 1] === 'or';
  const hasPreposition = verb !== 'update';
  const name = start + 1 + (hasOr ? 2 : 0) + Number(hasPreposition);
  const conflictWord = hasOr ? outer[start + 2] : undefined;
  return {
    table: unquote(outer[outer[name + 1] === '.' ? name + 2 : name]),
    adds: verb === 'insert' || verb === 'replace',
    deletes: verb === 'delete',
    onConflict: verb === 'replace' ? verb : conflictWord,
    isUpsert: outer.some((word, at) => word === 'do' && outer[at + 1] === 'update'),
  };
}
