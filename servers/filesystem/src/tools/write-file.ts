import { defineTool, notice, z } from '@toolyard/kit';
import { inTurn } from '../changes/change.ts';
import { unseenChange } from '../changes/overwritten-encoding.ts';
import { writeContent } from '../changes/write.ts';
import type { Context } from '../context.ts';
import { assertTakesText } from '../documents/takes-text.ts';
import { encodeExactly, encodingNamed } from '../text/encoding.ts';
import { encoding, path, skipUndo } from './arguments.ts';

export const writeFile = defineTool({
  name: 'write_file',
  title: 'Write a file',
  description: 'Create a file, or replace all of its content. To change a part, use edit_file.',
  effect: 'destroy',
  idempotent: true,
  input: { path, content: z.string(), encoding, skipUndo },
  run: ({ path, content, encoding, skipUndo }, context: Context) => {
    const file = context.confinement.resolve(path, 'write');
    return inTurn([file], context, async (changing) => {
      assertTakesText(file, content);
      const bytes = encodeExactly(content, await encodingNamed(encoding));
      const change = await unseenChange(file, bytes, encoding);
      await writeContent(file, bytes, { action: 'write', skipUndo }, changing);
      return `Successfully wrote to ${path}${change ? `\n\n${notice(change)}` : ''}`;
    });
  },
});
