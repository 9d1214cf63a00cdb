import { defineTool } from '@toolyard/kit';
import { inTurn } from '../changes/change.ts';
import { assertNamesTheFile, copy } from '../changes/rearrange.ts';
import type { Context } from '../context.ts';
import { path } from './arguments.ts';

export const copyFile = defineTool({
  name: 'copy_file',
  title: 'Copy a file or folder',
  description: 'Copy a file or folder to a new path. Never overwrites.',
  effect: 'write',
  input: { source: path, destination: path },
  run: async ({ source, destination }, context: Context) => {
    const from = context.confinement.resolve(source, 'read');
    const to = context.confinement.resolveEntry(destination, 'write');
    assertNamesTheFile(from, destination);
    const leftOut = await inTurn([from, to], context, (changing) => copy(from, to, changing));
    return `Successfully copied ${source} to ${destination}${leftOut}`;
  },
});
