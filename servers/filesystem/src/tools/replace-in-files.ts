import { defineTool, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { globs, includeIgnored, path } from './arguments.ts';

export const replaceInFiles = defineTool({
  name: 'replace_in_files',
  title: 'Replace in many files',
  description: 'Replace text in all text files below a folder, all or none.',
  effect: 'destroy',
  input: {
    path: path.default('.'),
    pattern: z.string().min(1).max(10_000),
    replacement: z.string(),
    wholeWord: z.boolean().optional(),
    regex: z.boolean().optional().describe('JavaScript regex; $1 is a group'),
    ignoreCase: z.boolean().optional(),
    globs,
    includeIgnored,
    dryRun: z.boolean().optional(),
  },
  run: async ({ path, ...request }, context: Context) => {
    const root = context.confinement.resolve(path, request.dryRun ? 'read' : 'write');
    return (await import('../replace/replace-in-files.ts')).replaceInFiles(root, request, context);
  },
});
