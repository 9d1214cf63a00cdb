import {
  ChangedSince,
  directionOfReverting,
  entriesOf,
  type History,
  type Restorer,
  type Step,
} from '@toolyard/history';
import { isWithin } from '@toolyard/host';
import type { Confinement } from '@toolyard/kit';
import { whenFree } from '../changes/change.ts';
import { revert } from './revert.ts';
import {
  describeStep,
  earlierPathOf,
  editedBy,
  type FileStep,
  movesOf,
  pathsOf,
  savedIn,
} from './step.ts';
import { stillDirect } from './still-direct.ts';

/** Takes back steps, within what `confinementFor` allows at their paths. */
export function restorerOf(
  history: History<FileStep>,
  confinementFor: (paths: string[]) => Confinement,
): Restorer<FileStep> {
  return {
    describe: describeStep,
    pathsOf,
    earlierPathOf,
    diff: async (step, signal) => (await import('./show.ts')).showStep(step, history, signal),
    revert(step, recorder, signal) {
      const { record, folder } = step;
      const confinement = confinementFor(pathsOf(record));
      const paths = pathsOf(record).map((path) => stillDirect(path, confinement));
      const context = { confinement, recorder, signal, progress: (): void => {} };
      return whenFree(paths, history.locks, context, async (changing) => {
        if (movesOf(record).length > 0) assertNoLaterEdit(step, history);
        return record.kind === 'batch'
          ? (await import('../batch/revert-batch.ts')).revertBatch(record, folder, changing)
          : revert(record, savedIn(folder), changing);
      });
    },
  };
}

/** Moving something back loses no bytes, but a later edit inside it could not be found again. */
function assertNoLaterEdit(move: Step<FileStep>, history: History<FileStep>): void {
  const { reverses } = move.record;
  const moves = movesOf(move.record);
  const since = reverses?.direction === 'redo' ? reverses.id : move.id;
  for (const { step, latest } of entriesOf(history.steps(), { describe: describeStep })) {
    const { record } = step;
    if (step.id === since) return;
    if (record.reverses || directionOfReverting(latest) !== 'undo') continue;
    const edited = editedBy(record).find((path) => moves.some(({ to }) => isWithin(to, path)));
    if (edited && !history.passedOver.has(latest.id))
      throw new ChangedSince(`${edited} has changed since`);
  }
}
