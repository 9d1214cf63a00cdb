// Undo removes rows of which the write kept only hashes. Its own step has to hold them, for redo.
import { ChangedSince } from '@toolyard/history';
import Database from 'better-sqlite3';
import type { Connection } from '../../engine/job.ts';
import { showName } from '../../sql/names.ts';
import { type Change, rowChangesOf } from '../change.ts';
import { Digester, rowsBetween } from '../digest.ts';
import { sqlOf } from '../shape.ts';
import { CHANGE_TABLE } from '../step-files.ts';
import { uniqueName } from '../workspace.ts';

/**
 * Puts the rows in place of their hashes in a copy of a step's file, as far as they still match.
 * `writer` holds the database's lock and has changed nothing yet, so a second connection can read.
 */
export function fillInHashedRows(
  writer: Connection,
  file: string,
  change: Change,
): ChangedSince | undefined {
  const batches = change.phases.flatMap((phase) => (phase.kind === 'batch' ? phase : []));
  const hashed = rowChangesOf(
    batches.flatMap(({ tables }) => [...tables.before, ...tables.after]),
  ).filter(({ added }) => Array.isArray(added));
  if (hashed.length === 0) return undefined;

  const digester = new Digester(writer);
  const reader = new Database(writer.name, { fileMustExist: true });
  let conflict: ChangedSince | undefined;
  try {
    reader.prepare('ATTACH ? AS step').run(file);
    for (const rows of hashed) {
      const { shape } = rows;
      const digests = Array.isArray(rows.added) ? rows.added : [];
      rows.added = undefined;
      const table = showName(shape.table);
      if (sqlOf(writer, shape.table) !== shape.sql) {
        conflict ??= new ChangedSince(
          `the table ${table} has been altered, renamed or dropped since`,
        );
        continue;
      }
      const changed = digests.find((digest) => !digester.matches(shape, digest));
      if (changed)
        conflict ??= new ChangedSince(
          `a row of ${table} with a rowid from ${changed.firstRowid} to ${changed.lastRowid} has changed since`,
        );
      rows.added = uniqueName();
      const select = rowsBetween(shape, digests[0]?.firstRowid ?? '', digests.at(-1)?.lastRowid);
      reader.exec(`CREATE TABLE step.${rows.added} AS ${select}`);
    }
    reader.prepare(`UPDATE step.${CHANGE_TABLE} SET json = ?`).run(JSON.stringify(change));
    return conflict;
  } finally {
    reader.close();
  }
}
