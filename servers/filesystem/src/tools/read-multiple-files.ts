import { defineTool, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { readMany } from '../text/read-many.ts';

export const readMultipleFiles = defineTool({
  name: 'read_multiple_files',
  title: 'Read several files',
  description: 'Read several text files in one call. One that fails does not stop the others.',
  effect: 'read',
  input: { paths: z.array(z.string()).min(1).max(1000) },
  run: ({ paths }, context: Context) => readMany(paths, context),
});
