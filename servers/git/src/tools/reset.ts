import { z } from '@toolyard/kit';
import { unstage } from '../writing/staging.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitReset = repositoryTool({
  name: 'git_reset',
  title: 'Unstage',
  description: 'Unstage everything, or some paths. No file changes.',
  effect: 'destroy',
  input: { paths: z.array(z.string()).min(1).max(1000).optional() },
  run: async ({ paths }, { repository }) =>
    `${paths ? 'Files unstaged' : 'All staged changes reset'}${await unstage(repository, paths)}`,
});
