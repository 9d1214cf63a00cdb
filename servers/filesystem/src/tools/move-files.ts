import { defineTool, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { path } from './arguments.ts';

const MAX_MOVES = 5000;

export const moveFiles = defineTool({
  name: 'move_files',
  title: 'Move many files',
  description:
    'Many moves, in order, all or none, making folders. A destination ending in / is a folder to put the file in.',
  effect: 'destroy',
  input: {
    moves: z
      .array(z.object({ source: path, destination: path }))
      .min(1)
      .max(MAX_MOVES),
  },
  run: async ({ moves }, context: Context) =>
    (await import('../batch/move-many.ts')).moveMany(moves, context),
});
