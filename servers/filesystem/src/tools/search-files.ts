import { defineTool, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { searchNames } from '../walk/search-names.ts';
import { excludePatterns, includeIgnored, offset, path } from './arguments.ts';

export const searchFiles = defineTool({
  name: 'search_files',
  title: 'Find files by name',
  description: 'Find files and folders below a path by glob, size or time.',
  effect: 'read',
  input: {
    path,
    pattern: z.string().min(1).describe('*.md matches at any depth; src/**/*.ts starts at path'),
    excludePatterns,
    includeIgnored,
    sortBy: z.enum(['modified', 'size']).optional().describe('Files only, newest or largest first'),
    modifiedAfter: z.string().optional().describe('e.g. 2027-01-31, 3d'),
    modifiedBefore: z.string().optional(),
    minSize: z.int().min(0).optional().describe('Bytes'),
    limit: z.int().min(1).optional(),
    offset,
  },
  run: ({ path, ...query }, context: Context) =>
    searchNames(context.confinement.resolve(path, 'read'), query, context),
});
