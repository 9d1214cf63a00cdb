import { abort } from '../writing/abort.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitAbort = repositoryTool({
  name: 'git_abort',
  title: 'Abort',
  description: 'Give up the merge, rebase or the like under way.',
  effect: 'destroy',
  group: 'merge',
  input: {},
  run: (_, { writer }) => abort(writer),
});
