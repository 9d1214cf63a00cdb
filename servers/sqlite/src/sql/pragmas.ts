import { ToolError } from '@toolyard/kit';
import { fold, unquote } from './names.ts';
import type { Statement } from './split.ts';

export interface Pragma {
  name: string;
  value: string | undefined;
}

const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

/** Their argument says what to look at. */
const REPORTS = words(`
  foreign_key_check foreign_key_list index_info index_list index_xinfo integrity_check quick_check
  table_info table_list table_xinfo`);

/** Harmless with no argument. */
const SETTINGS = words(`
  application_id auto_vacuum automatic_index busy_timeout cache_size collation_list compile_options
  data_version database_list defer_foreign_keys encoding foreign_keys freelist_count function_list
  journal_mode journal_size_limit legacy_alter_table locking_mode max_page_count mmap_size module_list
  page_count page_size pragma_list query_only recursive_triggers schema_version secure_delete
  synchronous temp_store trusted_schema user_version wal_autocheckpoint writable_schema`);

/** Migrations need these. Each ends with the call's connection, or is part of its transaction. */
export const WRITABLE = words(`
  analysis_limit application_id case_sensitive_like defer_foreign_keys incremental_vacuum
  legacy_alter_table optimize recursive_triggers secure_delete user_version`);

/** Scripts often set these. They tune the connection or change the file's format, and not the data. */
export const SKIPPED = words(`
  auto_vacuum busy_timeout cache_size count_changes encoding journal_mode journal_size_limit
  locking_mode mmap_size page_size synchronous temp_store threads trusted_schema wal_autocheckpoint`);

/** The statement's own tokens, behind any EXPLAIN: some pragmas act even when only explained. */
function bodyOf({ head }: Statement): string[] {
  const [first, second] = head.map(fold);
  return head.slice(first !== 'explain' ? 0 : second === 'query' ? 3 : 1);
}

export function pragmaOf(statement: Statement): Pragma | undefined {
  if (statement.verb !== 'PRAGMA' && statement.verb !== 'EXPLAIN') return undefined;
  const [verb = '', ...rest] = bodyOf(statement);
  if (fold(verb) !== 'pragma') return undefined;
  const [name, sign, value] = rest[1] === '.' ? rest.slice(2) : rest;
  return {
    name: fold(unquote(name)),
    value: sign === undefined ? undefined : fold(unquote(value)),
  };
}

export function onlyReads({ name, value }: Pragma): boolean {
  return REPORTS.has(name) || (SETTINGS.has(name) && value === undefined);
}

/** SQLite counts ATTACH as read-only, and VACUUM INTO works on a read-only connection. */
export function refuseOtherFiles({ verb, head }: Statement): void {
  const isVacuumInto = verb === 'VACUUM' && head.some((token) => fold(token) === 'into');
  if (verb !== 'ATTACH' && verb !== 'DETACH' && !isVacuumInto) return;
  throw new ToolError(
    `${isVacuumInto ? 'VACUUM INTO' : verb} is refused: SQL cannot reach another file.`,
    {
      hint: 'The server takes several databases on its command line, and --files offers backups.',
    },
  );
}
