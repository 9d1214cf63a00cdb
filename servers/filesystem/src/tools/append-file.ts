import { defineTool, notice, z } from '@toolyard/kit';
import { append } from '../changes/append.ts';
import { inTurn } from '../changes/change.ts';
import type { Context } from '../context.ts';
import { encoding, path } from './arguments.ts';

const JOINED = 'The file had no line end after its last line, so the text continues that line.';

export const appendFile = defineTool({
  name: 'append_file',
  title: 'Append to a file',
  description: 'Add text to the end of a file, creating it if needed. No line end is added.',
  effect: 'write',
  input: { path, content: z.string(), encoding },
  run: async ({ path, content, encoding }, context: Context) => {
    const file = context.confinement.resolve(path, 'write');
    const isJoined = await inTurn([file], context, (changing) =>
      append(file, content, encoding, changing),
    );
    const remark = isJoined ? `\n\n${notice(JOINED)}` : '';
    return `Successfully appended to ${path}${remark}`;
  },
});
