import { defineTool, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { path } from './arguments.ts';

const MAX_MOVES = 5000;

export const moveFiles = defineTool({
  name: 'move_files',
  title: 'Move many files',
  description:
    'Many moves, in order, all or none, making folders. A destination ending in / is a folder; its source may be dir/*.pdf.',
  effect: 'destroy',
  input: {
    moves: z
      .array(z.object({ source: path, destination: path }))
      .min(1)
      .max(MAX_MOVES),
  },
  run: async ({ moves }, context: Context) =>
    (await import('../batch/move-globs.ts')).moveWithGlobs(moves, MAX_MOVES, context),
});
