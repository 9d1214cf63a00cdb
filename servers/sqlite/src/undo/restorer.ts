import {
  ChangedSince,
  type History,
  type Outcome,
  type Recorder,
  type Restorer,
  type Step,
} from '@toolyard/history';
import { statsOf } from '@toolyard/host';
import type { Keeping } from '../engine/job.ts';
import { revertFile } from './made-files.ts';
import type { Revert, Reverted } from './restore/revert.ts';
import { keepingIn, type SqlStep, type WriteStep } from './step.ts';

/** Runs `revertWrite` on a database: in a child process for the server, and directly for the CLI. */
export type RunRevert = (path: string, request: Revert, keeping: Keeping) => Promise<Reverted>;

export interface Reverter {
  run: RunRevert;
  /** Tries a revert out before its step is written down, so that a refusal can be foreseen. */
  rehearse?: (path: string, request: Revert) => Promise<Reverted>;
  /** Hears of what an undo could not put back exactly. */
  onRemark?: ((remark: string) => void) | undefined;
}

/** Loads no SQLite until a step is shown or reverted. */
export function restorerOf(
  history: History<SqlStep>,
  { run, rehearse, onRemark = () => {} }: Reverter,
): Restorer<SqlStep> {
  async function revertWrite(
    { folder, state }: Step,
    { path, what, skipsUndo, isBackward = false }: WriteStep,
    recorder: Recorder<SqlStep>,
  ): Promise<Outcome> {
    if (skipsUndo) return 'no copy';
    if (!statsOf(path)) throw new ChangedSince(`${path} is gone`);
    const request: Revert = {
      folder,
      to: isBackward ? 'after' : 'before',
      isInterrupted: state === 'interrupted',
    };
    const foreseen = await rehearse?.(path, request);
    if (foreseen && 'conflict' in foreseen) throw new ChangedSince(foreseen.conflict);
    return recorder.record(
      { kind: 'write', path, what, isBackward: !isBackward },
      0,
      async (draft) => {
        const result = await keepingIn(draft, Infinity, (keeping) => run(path, request, keeping));
        if ('conflict' in result) throw new ChangedSince(result.conflict);
        draft.isEmpty = result.outcome !== 'reverted';
        result.remarks.forEach(onRemark);
        return result.outcome;
      },
    );
  }

  return {
    describe: (step) =>
      step.kind === 'write'
        ? `${step.what} in ${step.path}${step.skipsUndo ? ', with undo skipped' : ''}`
        : `the ${step.what} of ${step.database} to ${step.path}`,
    diff: async ({ folder, record }) => {
      if (record.kind === 'file') return `${record.isRemoval ? '-' : '+'} ${record.path}`;
      const { diffOfWrite } = await import('./diff.ts');
      return diffOfWrite(folder, record.isBackward ? 'before' : 'after');
    },
    revert: (step, recorder, signal) =>
      history.locks.hold([step.record.path], signal, () =>
        step.record.kind === 'file'
          ? revertFile(step, step.record, recorder)
          : revertWrite(step, step.record, recorder),
      ),
  };
}
