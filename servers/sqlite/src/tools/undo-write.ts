import { undoInput, undoSteps } from '@toolyard/history/tools';
import { defineTool } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { callersView } from './callers-view.ts';

export const undoWrite = defineTool({
  name: 'undo_write',
  title: 'Undo a write',
  description:
    'Take back your last write, import, export or backup; call again for the one before. Refuses if its rows have changed since.',
  effect: 'destroy',
  input: undoInput,
  run: async (request, context: Context) => {
    const remarks = new Set<string>();
    const done = await undoSteps(
      callersView(context, (remark) => remarks.add(remark)),
      request,
    );
    return [done, ...remarks].join('\n');
  },
});
