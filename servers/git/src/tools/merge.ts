import { merge } from '../writing/combine.ts';
import { text, toggle } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitMerge = repositoryTool({
  name: 'git_merge',
  title: 'Merge',
  description: 'Merge a branch into the current one. Lists any conflicts.',
  effect: 'write',
  input: { source_branch: text, fast_forward_only: toggle },
  run: ({ source_branch, fast_forward_only }, { repository }) =>
    merge(repository, source_branch, fast_forward_only),
});
