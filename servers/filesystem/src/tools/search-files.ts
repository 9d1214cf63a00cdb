import { globMatcher } from '@toolyard/host';
import { defineTool, Pager, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { find } from '../walk/find.ts';
import { CASE_NOTE, inSpareTime, whyNoNames } from '../walk/near-misses.ts';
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
    const isMatch = globMatcher([pattern], { root: walker.start.path });
    let isEmpty = true;
    await find(walker, isMatch, signal, (match) => {
      isEmpty = false;
      return pager.add(match);
    });
    const { skipped } = walker;
    if (isEmpty) {
      skipped.links = walker.links;
      skipped.hints = await inSpareTime(signal, CASE_NOTE, (hints, deadline) => {
        if (/^[\p{L}\p{N}_-]+$/u.test(pattern)) {
          hints.push(
            `A pattern matches a whole name. For a part of one, use *${pattern}* instead.`,
          );
        }
        return whyNoNames(walker, [pattern], hints, deadline);
      });
    }
    return pager.text({ ifEmpty: skipped.noMatches, footer: skipped.describe() });
  },
});
