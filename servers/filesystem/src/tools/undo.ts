import { undoInput } from '@toolyard/history/tools';
import { defineTool } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { undoChanges } from '../undo/undo.ts';
import { path } from './arguments.ts';

export const undo = defineTool({
  name: 'undo',
  title: 'Undo a change',
  description:
    'Take back your last change made with these tools; call again for the one before. Refuses if the file has changed since.',
  effect: 'destroy',
  input: {
    path: path
      .optional()
      .describe("The last change to this file or folder, also another session's"),
    ...undoInput,
  },
  run: (request, context: Context) => undoChanges(request, context),
});
