import { defineTool, z } from '@toolyard/kit';
import { inTurn } from '../changes/change.ts';
import { remove } from '../changes/rearrange.ts';
import type { Context } from '../context.ts';
import { path, skipUndo } from './arguments.ts';

export const deletePath = defineTool({
  name: 'delete_path',
  title: 'Delete a file or folder',
  description: 'Delete a file, link or folder. undo brings it back.',
  effect: 'destroy',
  input: {
    path,
    recursive: z.boolean().optional().describe('Needed for a folder that is not empty'),
    skipUndo,
  },
  run: async ({ path, ...options }, context: Context) => {
    const entry = context.confinement.resolveEntry(path, 'write');
    await inTurn([entry], context, (changing) => remove(entry, options, changing));
    return `Successfully deleted ${path}`;
  },
});
