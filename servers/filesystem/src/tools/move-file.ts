import { basename } from 'node:path';
import { defineTool } from '@toolyard/kit';
import { inTurn } from '../changes/change.ts';
import { assertNamesTheFile, move } from '../changes/rearrange.ts';
import type { Context } from '../context.ts';
import { path } from './arguments.ts';

export const moveFile = defineTool({
  name: 'move_file',
  title: 'Move or rename',
  description: 'Move or rename a file or folder. Never overwrites.',
  effect: 'destroy',
  input: { source: path, destination: path },
  run: async ({ source, destination }, context: Context) => {
    const { confinement } = context;
    const from = confinement.resolveEntry(source, 'write');
    const resolved = confinement.resolveEntry(destination, 'write');
    assertNamesTheFile(from, destination);
    // On a disk that ignores letter case, `a` to `A` resolves to one path: keep the name as written.
    const parent = resolved === from && confinement.parent(from);
    const to = (parent && confinement.child(parent, basename(destination), 'write')) || resolved;
    await inTurn([from, resolved], context, (changing) => move(from, to, changing));
    return `Successfully moved ${source} to ${destination}`;
  },
});
