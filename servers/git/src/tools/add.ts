import { z } from '@toolyard/kit';
import { stage } from '../writing/staging.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitAdd = repositoryTool({
  name: 'git_add',
  title: 'Stage',
  description: 'Stage files or folders; "." is all.',
  effect: 'write',
  input: { files: z.array(z.string().min(1)).min(1) },
  run: async ({ files }, { repository }) =>
    `Files staged successfully${await stage(repository, files)}`,
});
