import { defineTool } from '@toolyard/kit';
import { inTurn } from '../changes/change.ts';
import { makeDirectory } from '../changes/folders.ts';
import type { Context } from '../context.ts';
import { path } from './arguments.ts';

export const createDirectory = defineTool({
  name: 'create_directory',
  title: 'Create a folder',
  description: 'Create a folder and any missing parents. Succeeds if it exists.',
  effect: 'write',
  idempotent: true,
  input: { path },
  run: async ({ path }, context: Context) => {
    const folder = context.confinement.resolve(path, 'write');
    await inTurn([folder], context, (changing) => makeDirectory(folder, changing));
    return `Successfully created directory ${path}`;
  },
});
