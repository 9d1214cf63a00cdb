import { explain } from '@toolyard/host';
import { clip, ToolError } from '@toolyard/kit';
import { rereadSchema } from '../engine/connections.ts';
import type { Connection, Job } from '../engine/job.ts';
import { asToolError, isAboutStatement } from '../engine/sqlite-errors.ts';
import { Parameters } from '../sql/parameters.ts';
import { pragmaOf } from '../sql/pragmas.ts';
import { type Statement, splitScript } from '../sql/split.ts';
import { brokenDependents, mayBreakDependents } from './dependents.ts';
import {
  compareOrphans,
  hasDeferredKeys,
  orphansOf,
  refuseCascadingDrop,
  tablesGoing,
} from './key-checks.ts';
import { lossOf } from './losses.ts';
import { type Role, roleOf } from './plan.ts';
import { ScriptRun } from './script-run.ts';
import { Transaction } from './transaction.ts';

interface Write {
  query: string;
  params?: unknown;
  dry_run?: boolean | undefined;
}

const SETTINGS_STAY = "The server does not change a file's journal mode or other settings.";

/** Runs a script, all or nothing, and reports what it did as JSON text. */
export async function writeScript(
  job: Job,
  { query, params, dry_run = false }: Write,
): Promise<string> {
  const statements = splitScript(query);
  const roles = statements.map((statement, at) =>
    blaming(query, statements, at, () => roleOf(statement)),
  );
  const withRole = (role: Role): Statement[] => statements.filter((_, at) => roles[at] === role);
  if (roles.every((role) => role === 'skip'))
    throw new ToolError(`This PRAGMA is refused. ${SETTINGS_STAY}`);
  if (roles.every((role) => ['skip', 'keys off', 'nothing'].includes(role))) {
    throw new ToolError('A PRAGMA lasts for one call, so alone it does nothing.', {
      hint: 'Put it at the start of the script that needs it. Foreign keys are on by default.',
    });
  }
  const parameters = new Parameters(params);
  const keysOff = roles.includes('keys off');
  const endsInVacuum = statements.some(({ verb }) => verb === 'VACUUM');
  const goingToo = tablesGoing(statements);

  using transaction = new Transaction(job, { text: query, keysOff, endsInVacuum, goingToo });
  const { connection } = transaction;
  // SQLite checks deferred keys at the commit, which a dry run never reaches.
  const checksKeys = keysOff || (dry_run && hasDeferredKeys(connection, statements));
  const orphansBefore = checksKeys && orphansOf(connection);

  const script = new ScriptRun(transaction, parameters, job.budget);
  for (const [at, statement] of statements.entries()) {
    blaming(query, statements, at, () => {
      if (!keysOff) refuseCascadingDrop(connection, statement, goingToo);
      const loss = lossOf(connection, statement);
      if (loss) script.noteLoss(loss);
      if (roles[at] === 'run') script.run(statement, at + 1);
      else if (roles[at] === 'schema') script.runOnSchema(statement, at + 1);
      else if (roles[at] === 'transaction') script.nesting.run(statement);
    });
    if (at > 0) job.progress(at + 1, statements.length);
  }
  script.nesting.assertClosed();
  parameters.assertAllUsed();
  // Reading the schema afresh fails now, and not for ever after, if a dump has damaged it.
  if (roles.includes('schema')) rereadSchema(connection);
  const keyNotices = orphansBefore ? compareOrphans(orphansBefore, connection, keysOff) : [];
  for (const text of keyNotices.slice(0, 3)) script.notices.add(text);
  if (statements.some(mayBreakDependents))
    for (const text of brokenDependents(connection)) script.notices.add(text);

  if (!dry_run) await transaction.commit();
  const late = dry_run ? [] : runAfterCommit(connection, withRole('afterwards'), job.path);
  for (const text of [...remarks(connection, withRole('skip')), ...late]) script.notices.add(text);
  return script.report(dry_run);
}

export async function createTable(job: Job, { query }: { query: string }): Promise<void> {
  const statements = splitScript(query);
  const createsTable = /^CREATE (VIRTUAL )?TABLE /i.test(statements[0]?.head.join(' ') ?? '');
  if (!createsTable || statements.some(({ verb }) => verb !== 'CREATE')) {
    throw new ToolError('This tool takes CREATE TABLE, and further CREATE statements after it.', {
      hint: 'write_query takes any script.',
    });
  }
  await writeScript(job, { query });
}

/** Names the statement in whatever goes wrong with it. */
function blaming<T>(script: string, statements: Statement[], at: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof ToolError) && !isAboutStatement(error)) throw error;
    const { sql, position } = statements[at] as Statement;
    const line = script.slice(0, position).split('\n').length;
    const which = `Statement ${at + 1} of ${statements.length}, on line ${line}: ${clip(sql, 200).trim()}`;
    const message = `${error.message}\n${statements.length > 1 ? `${which}\n` : ''}Nothing was changed.`;
    throw new ToolError(message, { hint: (error as ToolError).hint });
  }
}

function remarks(connection: Connection, skipped: Statement[]): string[] {
  const names = new Set(skipped.map((statement) => pragmaOf(statement)?.name));
  const hasTemporary = connection.prepare('SELECT 1 FROM sqlite_temp_schema').get();
  return [
    ...(names.size > 0 ? [`Skipped PRAGMA ${[...names].join(', ')}. ${SETTINGS_STAY}`] : []),
    ...(hasTemporary ? ['Temporary tables, views and triggers end with this call.'] : []),
  ];
}

/** The changes are kept by now, so a failure here is only a notice. */
function runAfterCommit(connection: Connection, statements: Statement[], path: string): string[] {
  return statements.flatMap(({ sql, verb }) => {
    try {
      connection.prepare(sql).run();
      return [];
    } catch (error) {
      return [
        `The rest was committed, but ${verb} failed: ${explain(asToolError(error, path)) ?? error}`,
      ];
    }
  });
}
