import type { View } from '@toolyard/history';
import { viewOf } from '@toolyard/history/tools';
import { explain } from '@toolyard/host';
import type { Context } from '../context.ts';
import { restorerOf } from '../undo/restorer.ts';
import type { SqlStep } from '../undo/step.ts';

/** The caller's steps on this server's databases, with the files made from them in its folders. */
export function callersView(context: Context, onRemark?: (remark: string) => void): View<SqlStep> {
  const { databases, files, history } = context;
  const restorer = restorerOf(history, {
    run: (path, request, keeping) =>
      databases.at(path, context).write('revertWrite', request, keeping),
    onRemark,
  });
  const isWritable = (path: string): boolean => {
    try {
      return files.resolveEntry(path, 'write') === path;
    } catch (error) {
      if (explain(error)) return false;
      throw error;
    }
  };
  return viewOf(history, restorer, context, (step) =>
    step.kind === 'write'
      ? databases.paths.includes(step.path)
      : databases.paths.includes(step.database) && isWritable(step.path),
  );
}
