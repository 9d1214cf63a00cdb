// The names in a DROP or an ALTER that SQLite has accepted.
import { fold, unquote } from './names.ts';
import type { Statement } from './split.ts';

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
