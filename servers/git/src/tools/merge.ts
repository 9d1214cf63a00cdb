import { merge } from '../writing/merge.ts';
import { text, toggle } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitMerge = repositoryTool({
  name: 'git_merge',
  title: 'Merge',
  description: 'Merge a branch into the current one. Lists any conflicts.',
  effect: 'write',
  group: 'merge',
  input: { source_branch: text, fast_forward_only: toggle },
  run: ({ source_branch, fast_forward_only }, { writer }) =>
    merge(writer, source_branch, { fastForwardOnly: fast_forward_only }),
});
