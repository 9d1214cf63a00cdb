import { readStatus } from '../reading/status.ts';
import { offset } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitStatus = repositoryTool({
  name: 'git_status',
  title: 'Status',
  description: 'The branch, and what is staged, changed or untracked.',
  effect: 'read',
  group: 'read',
  input: { offset },
  run: async ({ offset }, { repository, budget }) =>
    `Repository status:\n${await readStatus(repository, budget, offset)}`,
});
