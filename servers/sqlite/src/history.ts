// What `toolyard history` and `toolyard undo` take from this server.
import type { History, Restorer } from '@toolyard/history';
import { restorerOf } from './undo/restorer.ts';
import type { SqlStep } from './undo/step.ts';

export type { SqlStep };

/** Works in the calling process. `onRemark` hears of what an undo could not put back exactly. */
export function openRestorer(
  history: History<SqlStep>,
  onRemark?: (remark: string) => void,
): Restorer<SqlStep> {
  const load = () => import('./undo/restore/in-process.ts');
  return restorerOf(history, {
    run: async (...args) => (await load()).revertHere(...args),
    rehearse: async (...args) => (await load()).rehearseHere(...args),
    onRemark,
  });
}
