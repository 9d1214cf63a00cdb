import { defineTool, pageOf, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { readLines } from '../reading/lines.ts';
import { offset, optionalText } from './arguments.ts';

const COMMANDS = {
  tags: [
    'for-each-ref',
    // The last key comes first, so versions only order the tags of one second.
    '--sort=-version:refname',
    '--sort=-creatordate',
    '--format=%(refname:lstrip=2) %(creatordate:short) %(subject)',
    'refs/tags',
  ],
  stashes: ['stash', 'list', '--no-color', '--format=%gd %as %gs'],
  worktrees: ['worktree', 'list'],
};

export const gitList = defineTool({
  name: 'git_list',
  title: 'List',
  description: 'List tags, stashes, worktrees, or the repositories that repo_path can name.',
  effect: 'read',
  group: 'read',
  input: {
    repo_path: optionalText,
    kind: z.enum(['tags', 'stashes', 'worktrees', 'repositories']),
    offset,
  },
  run: async ({ repo_path, kind, offset }, context: Context) => {
    const { scope, budget } = context;
    const ifEmpty = `No ${kind}.`;
    if (kind === 'repositories')
      return pageOf(scope.repositories, { budget, offset, unit: kind }, { ifEmpty });
    return readLines(await scope.open(repo_path, context), COMMANDS[kind], {
      budget,
      offset,
      ifEmpty,
    });
  },
});
