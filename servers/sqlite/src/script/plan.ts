import { ToolError } from '@toolyard/kit';
import { onlyReads, pragmaOf, refuseOtherFiles, SKIPPED, WRITABLE } from '../sql/pragmas.ts';
import type { Statement } from '../sql/split.ts';

/**
 * - `run`: as it is.
 * - `transaction`: the script's own BEGIN, COMMIT and the like, which nest inside ours.
 * - `keys off`: works only outside a transaction, so it is done before ours begins.
 * - `schema`: what `.dump` needs `writable_schema` for. Nothing else gets that power.
 * - `afterwards`: cannot run in a transaction, so it follows the commit.
 * - `skip`: left out, with a notice. `nothing`: needs nothing done.
 */
export type Role =
  'run' | 'transaction' | 'keys off' | 'schema' | 'afterwards' | 'skip' | 'nothing';

const TRANSACTION_VERBS = ['BEGIN', 'COMMIT', 'END', 'ROLLBACK', 'SAVEPOINT', 'RELEASE'];
const DUMPED_VIRTUAL_TABLE =
  /^INSERT INTO sqlite_(?:schema|master)\(type,name,tbl_name,rootpage,sql\)\s*VALUES\('table',(?:(?:'[^']*')+,){2}0,'CREATE VIRTUAL TABLE [^']*'(?:'[^']*')*\)$/;
const DUMPED_SEQUENCES = 'CREATE TABLE IF NOT EXISTS sqlite_sequence(name,seq)';

/** Decides what to do with a statement, or refuses it, before any of its script has run. */
export function roleOf(statement: Statement): Role {
  const { verb, sql } = statement;
  refuseOtherFiles(statement);
  if (verb === '.')
    throw new ToolError('A line that starts with a dot is for the sqlite3 shell, and is not SQL.');
  if (TRANSACTION_VERBS.includes(verb)) return 'transaction';
  if (verb === 'VACUUM') return 'afterwards';
  if (sql === DUMPED_SEQUENCES || DUMPED_VIRTUAL_TABLE.test(sql)) return 'schema';

  const pragma = pragmaOf(statement);
  if (!pragma || onlyReads(pragma) || WRITABLE.has(pragma.name)) return 'run';
  if (verb === 'PRAGMA') {
    const { name, value = '' } = pragma;
    if (name === 'foreign_keys') return /^(0|off|no|false)$/.test(value) ? 'keys off' : 'nothing';
    if (name === 'writable_schema') return 'nothing';
    if (name === 'wal_checkpoint') return 'afterwards';
    if (SKIPPED.has(name)) return 'skip';
  }
  throw new ToolError(`PRAGMA ${pragma.name} is refused.`);
}
