import { ChangedSince } from '@toolyard/history';
import { type Column, pragmaAbout } from '../../schema/tables.ts';
import { fold, showName, unquote } from '../../sql/names.ts';
import { tokensOf } from '../../sql/split.ts';
import type { Alteration } from '../change.ts';
import type { Attempt } from './attempt.ts';
import { Catalog } from './catalog.ts';
import { restoreColumn } from './columns.ts';
import { editSchema, rewriteObject } from './schema-table.ts';

/** Returns the tables that it renamed, with their new names. */
export function restoreAlteration(
  attempt: Attempt,
  { table, rewritten, column }: Alteration,
): [string, string][] {
  const { connection, from, to } = attempt;
  const catalog = new Catalog(attempt);
  const edits = rewritten.map((sides) => ({
    now: catalog.unchanged(sides[from]),
    next: sides[to],
  }));
  const renamed = edits.filter(({ now, next }) => fold(now.name) !== fold(next.name));
  for (const { next } of renamed) catalog.assertFree(next);
  const handled = edits.map(({ now }) => now);
  const isRenamed = table.before !== table.after;
  if (isRenamed) catalog.assertUnneeded(handled, [table[from]]);

  const columnsOf = (name: string): string[] =>
    isRenamed ? [] : pragmaAbout<Column>(connection, 'table_xinfo', name).map((one) => one.name);
  const old = columnsOf(table[from]);
  if (column?.side === from) catalog.assertUnneeded(handled, [table[from]], [column.name]);
  const rewrite = (): void =>
    editSchema(connection, () => {
      for (const { now, next } of edits) rewriteObject(connection, now.position, next);
    });
  if (column) restoreColumn(attempt, table[to], column, rewrite);
  else if (isRenamed) rewrite();
  else {
    // What is left is a column's name, or a constraint.
    const [own] = edits.filter(({ next }) => next.type === 'table' && next.name === table[to]);
    const words = new Set([...tokensOf(own?.next.sql ?? '')].map((token) => fold(unquote(token))));
    catalog.assertUnneeded(
      handled,
      [table[from]],
      old.filter((name) => !words.has(fold(name))),
    );
    rewrite();
    if (`${columnsOf(table[to])}` === `${old}`) assertConstraintsHold(attempt, table[to]);
  }
  return edits.flatMap(({ now, next }) =>
    now.type === 'table' && now.name !== next.name ? [[now.name, next.name]] : [],
  );
}

function assertConstraintsHold({ connection }: Attempt, table: string): void {
  connection.pragma('ignore_check_constraints = OFF');
  const [{ quick_check: verdict } = { quick_check: 'ok' }] = pragmaAbout<{ quick_check: string }>(
    connection,
    'quick_check',
    table,
  );
  connection.pragma('ignore_check_constraints = ON');
  if (verdict !== 'ok')
    throw new ChangedSince(
      `later rows of ${showName(table)} would break a constraint (${verdict})`,
    );
}
