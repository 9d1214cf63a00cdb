import {
  ChangedSince,
  directionOfReverting,
  entriesOf,
  type History,
  type Restorer,
  type Step,
} from '@toolyard/history';
import { isWithin } from '@toolyard/host';
import type { ConfinedPath, Confinement } from '@toolyard/kit';
import { whenFree } from '../changes/change.ts';
import { revert } from './revert.ts';
import { describeStep, earlierPathOf, type FileStep, pathsOf, savedIn } from './step.ts';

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
      return whenFree(paths, history.locks, context, (changing) => {
        if (record.kind === 'move') assertNoLaterEdit(step, history);
        return revert(record, savedIn(folder), changing);
      });
    },
  };
}

/** A folder on the way may since have been replaced by a link to somewhere else. */
function stillDirect(path: string, confinement: Confinement): ConfinedPath {
  const entry = confinement.resolveEntry(path, 'write');
  if (entry.toLowerCase() === path.toLowerCase()) return entry;
  throw new ChangedSince(`${path} has changed since, and now leads elsewhere`);
}

/** Moving something back loses no bytes, but a later edit inside it could not be found again. */
function assertNoLaterEdit(move: Step<FileStep>, history: History<FileStep>): void {
  const { reverses, path } = move.record;
  const since = reverses?.direction === 'redo' ? reverses.id : move.id;
  for (const { step, latest } of entriesOf(history.steps(), { describe: describeStep })) {
    const { record } = step;
    if (step.id === since) return;
    if (record.kind !== 'replace' || record.reverses || !isWithin(path, record.path)) continue;
    if (directionOfReverting(latest) === 'undo' && !history.passedOver.has(latest.id))
      throw new ChangedSince(`${record.path} has changed since`);
  }
}
