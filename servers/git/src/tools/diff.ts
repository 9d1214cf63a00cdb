import { z } from '@toolyard/kit';
import { rangeOf } from '../git/arguments.ts';
import { readChanges } from '../reading/changes.ts';
import { stashNotice } from '../reading/omissions.ts';
import { offset, paths, text, toggle } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

const input = { context_lines: z.int().min(0).default(3), paths, summary: toggle, offset };

export const gitDiffUnstaged = repositoryTool({
  name: 'git_diff_unstaged',
  title: 'Unstaged changes',
  description: 'Changes that are not staged. summary gives only a line per file.',
  effect: 'read',
  group: 'read',
  input,
  run: async (args, { repository, budget }) =>
    `Unstaged changes:\n${await readChanges(repository, ['diff'], args, budget)}`,
});

export const gitDiffStaged = repositoryTool({
  name: 'git_diff_staged',
  title: 'Staged changes',
  description: 'What the next commit would change.',
  effect: 'read',
  group: 'read',
  input,
  run: async (args, { repository, budget }) =>
    `Staged changes:\n${await readChanges(repository, ['diff', '--cached'], args, budget)}`,
});

export const gitDiff = repositoryTool({
  name: 'git_diff',
  title: 'Diff',
  description:
    'Compare the working tree with a revision, or the ends of a range: a..b, or a...b for what b adds.',
  effect: 'read',
  group: 'read',
  input: { target: text, ...input },
  run: async ({ target, ...args }, { repository, budget }) => {
    const stashed = await stashNotice(repository, target);
    const room = budget - target.length - stashed.length;
    return `Diff with ${target}:\n${await readChanges(repository, ['diff', rangeOf(target)], args, room)}${stashed}`;
  },
});
