import { defineTool, notice, Pager, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { find } from '../walk/find.ts';
import { Walker } from '../walk/walker.ts';
import { excludePatterns, includeIgnored, offset, path } from './arguments.ts';

export const searchFiles = defineTool({
  name: 'search_files',
  title: 'Find files by name',
  description:
    'Find files and folders below a path whose names match a glob. Gives absolute paths.',
  effect: 'read',
  input: {
    path,
    pattern: z.string().min(1).describe('*.md matches at any depth; src/**/*.ts starts at path'),
    excludePatterns,
    includeIgnored,
    offset,
  },
  run: async ({ path, pattern, offset, ...options }, { confinement, budget, signal }: Context) => {
    const walker = new Walker(confinement.resolve(path, 'read'), options, confinement);
    const pager = new Pager({ budget, offset, unit: 'matches' });
    await find(walker, pattern, signal, (match) => pager.add(match));
    const isWord = /^[\p{L}\p{N}_-]+$/u.test(pattern);
    const ifEmpty = `No matches found${isWord ? notice(`A pattern matches a whole name. For a part of one, use *${pattern}*`) : ''}`;
    return pager.text({ ifEmpty, footer: walker.skipped.describe() });
  },
});
