import { z } from '@toolyard/kit';
import { flag } from '../git/arguments.ts';
import { readLines } from '../reading/lines.ts';
import { offset, optionalText } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

const KINDS = { local: '--list', remote: '--remotes', all: '--all' };

export const gitBranch = repositoryTool({
  name: 'git_branch',
  title: 'Branches',
  description: 'List branches, optionally those with or without a commit.',
  effect: 'read',
  group: 'read',
  input: {
    branch_type: z.enum(['local', 'remote', 'all']).default('local'),
    contains: optionalText,
    not_contains: optionalText,
    offset,
  },
  run: ({ branch_type, contains, not_contains, offset }, { repository, budget }) => {
    const args = [
      'branch',
      KINDS[branch_type],
      '--no-color',
      '--no-column',
      '--sort=refname',
      ...flag('contains', contains),
      ...flag('no-contains', not_contains),
    ];
    return readLines(repository, args, { budget, offset, ifEmpty: 'No branches.' });
  },
});
