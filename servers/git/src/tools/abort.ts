import { abort } from '../writing/combine.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitAbort = repositoryTool({
  name: 'git_abort',
  title: 'Abort',
  description: 'Give up the merge, cherry-pick or revert under way.',
  effect: 'destroy',
  input: {},
  run: (_, { repository }) => abort(repository),
});
