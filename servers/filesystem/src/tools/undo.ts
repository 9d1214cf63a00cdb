import { defineTool } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { undoLast } from '../undo/undo.ts';
import { path } from './arguments.ts';

export const undo = defineTool({
  name: 'undo',
  title: 'Undo a change',
  description:
    'Take back your last change made with these tools; call again for the one before. Refuses if the file has changed since.',
  effect: 'destroy',
  input: { path: path.optional().describe('Only the last change to this file or folder') },
  run: ({ path }, context: Context) => undoLast(path, context),
});
