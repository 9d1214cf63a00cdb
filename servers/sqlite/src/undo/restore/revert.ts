import { constants, copyFileSync } from 'node:fs';
import { ChangedSince, type Outcome } from '@toolyard/history';
import { ToolError } from '@toolyard/kit';
import type { Connection, Job } from '../../engine/job.ts';
import { isAboutStatement } from '../../engine/sqlite-errors.ts';
import { type Change, opposite, type Side } from '../change.ts';
import { settingOf } from '../objects.ts';
import { readChangeAt } from '../read-change.ts';
import {
  changeFileIn,
  isMarkedCommitted,
  markCommitted,
  sizeOfChangeIn,
  writeChangeFile,
} from '../step-files.ts';
import { uniqueName, Workspace } from '../workspace.ts';
import { apply } from './apply.ts';
import type { Attempt } from './attempt.ts';
import { fillInHashedRows } from './hashed-rows.ts';
import { KeyChecks } from './key-checks.ts';

export interface Revert {
  /** The folder of the step to revert. */
  folder: string;
  to: Side;
  isInterrupted: boolean;
  /** Goes as far as the commit, and rolls back. */
  isRehearsal?: boolean;
}

export type Reverted = { outcome: Outcome; remarks: string[] } | { conflict: string };

type Manner = Partial<Pick<Attempt, 'isTrial' | 'mayReindex' | 'mayRelocate'>>;

/** Takes the database to a side of a step's change, and saves that change as the new step's own. */
export async function revertWrite(
  job: Pick<Job, 'path' | 'keeping' | 'openWriter' | 'readyToCommit'>,
  { folder, to, isInterrupted, isRehearsal }: Revert,
): Promise<Reverted> {
  const own = job.keeping?.folder as string;
  const connection = job.openWriter();
  try {
    connection.unsafeMode(true);
    connection.exec(
      'PRAGMA foreign_keys = OFF; PRAGMA ignore_check_constraints = ON; BEGIN IMMEDIATE',
    );
    // Asked with the lock held, since a killed server's child may have been writing until now.
    if (sizeOfChangeIn(folder) === 0)
      return { outcome: isInterrupted ? 'not in effect' : 'no copy', remarks: [] };
    writeChangeFile(own, (path) =>
      copyFileSync(changeFileIn(folder), path, constants.COPYFILE_FICLONE),
    );
    const change = readChangeAt(changeFileIn(own));
    const changedRun = fillInHashedRows(connection, changeFileIn(own), change);
    connection.prepare(`ATTACH ? AS ${uniqueName()}`).run(changeFileIn(own));

    const attempt = attemptsOn(connection, change);
    // If the write could be made again, things are as they were before it.
    const isOutOfEffect = (): boolean => Array.isArray(attempt(opposite(to), { isTrial: true }));
    const isInDoubt = isInterrupted && !isMarkedCommitted(folder);
    if (isInDoubt && isOutOfEffect()) return { outcome: 'not in effect', remarks: [] };

    let result = changedRun ?? attempt(to, {});
    if (result instanceof ChangedSince && !isInDoubt && isOutOfEffect())
      return { outcome: 'not in effect', remarks: [] };
    if (result instanceof ChangedSince && !changedRun)
      result = attempt(to, { mayReindex: true, mayRelocate: !isInDoubt });
    if (result instanceof ChangedSince) return { conflict: result.message };
    if (isRehearsal) return { outcome: 'reverted', remarks: result };

    await job.readyToCommit();
    connection.exec('COMMIT');
    markCommitted(own);
    return { outcome: 'reverted', remarks: result };
  } catch (error) {
    if (!isAboutStatement(error)) throw error;
    throw new ToolError(`${error.message}. Nothing was changed.`);
  } finally {
    connection.close();
  }
}

/** An attempt gives its remarks, or the conflict. It is rolled back if it fails, or is a trial. */
function attemptsOn(
  connection: Connection,
  change: Change,
): (to: Side, manner: Manner) => string[] | ChangedSince {
  const workspace = new Workspace(connection);
  const mayBeVacuumed = settingOf(connection, 'schema_version') !== change.schemaVersion;
  connection.exec('SAVEPOINT attempt');
  return (to, { isTrial = false, mayReindex = false, mayRelocate = false }) => {
    const remarks = new Set<string>();
    const keyChecks = new KeyChecks(connection, workspace, change.orphans);
    const sides = { from: opposite(to), to };
    const manner = {
      isTrial,
      mayReindex,
      mayRelocate: mayRelocate && mayBeVacuumed,
    };
    try {
      apply({ connection, workspace, change, keyChecks, remarks, ...sides, ...manner });
      if (isTrial) connection.exec('ROLLBACK TO attempt');
      return [...remarks];
    } catch (error) {
      if (!(error instanceof ChangedSince)) throw error;
      connection.exec('ROLLBACK TO attempt');
      return error;
    }
  };
}
