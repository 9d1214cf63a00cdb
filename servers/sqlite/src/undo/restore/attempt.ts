import type { Connection } from '../../engine/job.ts';
import type { Change, Side } from '../change.ts';
import type { Workspace } from '../workspace.ts';
import type { KeyChecks } from './key-checks.ts';

/** One try at taking the database from one side of a change to the other. */
export interface Attempt {
  connection: Connection;
  workspace: Workspace;
  change: Change;
  from: Side;
  to: Side;
  /** It only tests whether it could be done. */
  isTrial: boolean;
  /** Whether virtual tables that were written since may be restored through their rows. */
  mayReindex: boolean;
  /** Whether rows that a VACUUM may have renumbered may be found by their values. */
  mayRelocate: boolean;
  keyChecks: KeyChecks;
  /** What could not be put back exactly. */
  remarks: Set<string>;
}
