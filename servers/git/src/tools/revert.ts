import { replay } from '../writing/combine.ts';
import { mainline, text } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitRevert = repositoryTool({
  name: 'git_revert',
  title: 'Revert',
  description: 'Undo one commit with a new one.',
  effect: 'write',
  input: { revision: text, mainline },
  run: async ({ revision, mainline }, { repository }) =>
    `Reverted ${revision} with ${await replay(repository, 'revert', revision, mainline)}`,
});
