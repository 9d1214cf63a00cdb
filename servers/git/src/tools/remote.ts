import { withoutCredentials } from '../git/output.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitRemote = repositoryTool({
  name: 'git_remote',
  title: 'Remotes',
  description: 'List the remotes and their URLs.',
  effect: 'read',
  group: 'read',
  input: {},
  run: async (_, { repository }) =>
    withoutCredentials((await repository.read(['remote', '--verbose'])).join('\n')) ||
    'No remotes.',
});
