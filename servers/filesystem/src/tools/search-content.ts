import { isAbsolute } from 'node:path';
import { nativePath } from '@toolyard/host';
import { defineTool, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { searchContent as search } from '../search/search-content.ts';
import { argumentText, encoding, globs, includeIgnored, offset, path } from './arguments.ts';

export const searchContent = defineTool({
  name: 'search_content',
  title: 'Search inside files',
  description:
    "Find the lines that match, in text files and documents. Gives each file's path, then its lines as NUMBER:text or PAGE:text.",
  effect: 'read',
  input: {
    path: path.default('.'),
    pattern: argumentText.min(1).describe('ripgrep regex, within one line'),
    literal: z.boolean().optional().describe('The pattern is plain text'),
    ignoreCase: z.boolean().optional(),
    globs,
    context: z.int().min(0).max(100).optional().describe('Lines around each match'),
    countOnly: z.boolean().optional().describe('Only each file and its count of matching lines'),
    includeIgnored,
    encoding,
    offset,
  },
  run: ({ path, ...query }, context: Context) => {
    const { confinement } = context;
    // As grep does, it answers a relative path with relative paths.
    const base = isAbsolute(nativePath(path)) ? undefined : confinement.folders[0]?.path;
    return search(confinement.resolve(path, 'read'), query, context, base);
  },
});
