import { defineTool, z } from '@toolyard/kit';
import { edit } from '../changes/edit.ts';
import type { Context } from '../context.ts';
import { encoding, path, skipUndo } from './arguments.ts';

const oneEdit = z.object({
  oldText: z.string().describe('Must occur once. If not found exactly, indentation is ignored'),
  newText: z.string(),
  replaceAll: z.boolean().optional().describe('Replace every occurrence'),
});

export const editFile = defineTool({
  name: 'edit_file',
  title: 'Edit a file',
  description:
    'Replace passages of a text file, and return the diff. Edits apply in order, all or none. Encoding and line ends stay.',
  effect: 'destroy',
  input: {
    path,
    edits: z.array(oneEdit).max(1000),
    dryRun: z.boolean().default(false).describe('Only show the diff'),
    encoding,
    skipUndo,
  },
  run: ({ path, ...request }, context: Context) =>
    edit(context.confinement.resolve(path, request.dryRun ? 'read' : 'write'), request, context),
});
