import { abort } from '../writing/abort.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitAbort = repositoryTool({
  name: 'git_abort',
  title: 'Abort',
  description: 'Abort a merge, rebase, cherry-pick or revert.',
  effect: 'destroy',
  group: 'merge',
  input: {},
  run: (_, { writer }) => abort(writer),
});
