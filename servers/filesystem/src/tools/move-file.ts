import { defineTool } from '@toolyard/kit';
import { inTurn } from '../changes/change.ts';
import { assertNamesTheFile, divertedNotice, move, routeOf } from '../changes/rearrange.ts';
import type { Context } from '../context.ts';
import { path } from './arguments.ts';

export const moveFile = defineTool({
  name: 'move_file',
  title: 'Move or rename',
  description: 'Move or rename a file or folder. Never overwrites.',
  effect: 'destroy',
  input: { source: path, destination: path },
  run: async ({ source, destination }, context: Context) => {
    const { from, to, locked } = routeOf(source, destination, context.confinement);
    assertNamesTheFile(from, destination);
    const links = await inTurn([from, locked], context, (changing) => move(from, to, changing));
    return `Successfully moved ${source} to ${destination}${divertedNotice(links)}`;
  },
});
