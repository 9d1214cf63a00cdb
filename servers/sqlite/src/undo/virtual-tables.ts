// Where SQLite's own virtual tables keep their data.

import type { Connection } from '../engine/job.ts';
import { fold, unquote } from '../sql/names.ts';
import { tokensOf } from '../sql/split.ts';
import { hashOf } from './hash.ts';
import { inMain } from './shape.ts';

export interface Module {
  family: 'fts3' | 'fts5' | 'rtree' | 'other';
  name: string;
  /** Where a full-text table's text is: in a shadow table, in a table of the user's, or nowhere. */
  text: 'own' | 'external' | 'none';
  /** The table or view that holds external text, in lower case. */
  source?: string;
  /** The endings of the shadow tables that it may have. */
  shadows: string[];
}

const FAMILIES: Record<string, Module['family']> = {
  fts3: 'fts3',
  fts4: 'fts3',
  fts5: 'fts5',
  rtree: 'rtree',
  rtree_i32: 'rtree',
  geopoly: 'rtree',
};
const SHADOWS = {
  fts3: ['content', 'segments', 'segdir', 'docsize', 'stat'],
  fts5: ['content', 'data', 'idx', 'docsize', 'config'],
  rtree: ['node', 'rowid', 'parent'],
  other: [],
};

export function moduleOf(table: { name: string; sql: string | null }): Module {
  const words = [...tokensOf(table.sql ?? '')].map(fold);
  const name = unquote(words[words.indexOf('using') + 1]);
  const family = FAMILIES[name] ?? 'other';
  const option = words.findIndex((word, at) => word === 'content' && words[at + 1] === '=');
  if (option === -1 || name === 'fts3')
    return { family, name, text: 'own', shadows: SHADOWS[family] };

  const source = unquote(words[option + 2]);
  const shadows = SHADOWS[family].filter((ending) => source !== `${fold(table.name)}_${ending}`);
  if (['', ',', ')'].includes(source)) return { family, name, text: 'none', shadows };
  return { family, name, text: 'external', source, shadows };
}

/** Any write to a full-text index changes its list of segments, and so this hash of that list. */
export function printOf(
  connection: Connection,
  table: { name: string; sql: string | null },
): string {
  const { family } = moduleOf(table);
  if (family !== 'fts3' && family !== 'fts5') return 'no index';
  const select =
    family === 'fts5'
      ? `SELECT hex(block) FROM ${inMain(`${table.name}_data`)} WHERE id IN (1, 10) ORDER BY id`
      : `SELECT level, idx, start_block, end_block, hex(root) FROM ${inMain(`${table.name}_segdir`)} ORDER BY 1, 2`;
  const rows = connection.prepare(select).raw().all();
  return hashOf(JSON.stringify(rows));
}

/** Full-text tables hold new terms in memory, and write them out at a savepoint. */
export function flushVirtualTables(connection: Connection): void {
  connection.exec('SAVEPOINT toolyard_flush; RELEASE toolyard_flush');
}
