import { defineTool, z } from '@toolyard/kit';
import { append } from '../changes/append.ts';
import { inTurn } from '../changes/change.ts';
import type { Context } from '../context.ts';
import { encoding, path } from './arguments.ts';

export const appendFile = defineTool({
  name: 'append_file',
  title: 'Append to a file',
  description: 'Add text to the end of a file, creating it if needed. No line end is added.',
  effect: 'write',
  input: { path, content: z.string(), encoding },
  run: async ({ path, content, encoding }, context: Context) => {
    const file = context.confinement.resolve(path, 'write');
    await inTurn([file], context, (changing) => append(file, content, encoding, changing));
    return `Successfully appended to ${path}`;
  },
});
