import { replay } from '../writing/combine.ts';
import { mainline, text } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitCherryPick = repositoryTool({
  name: 'git_cherry_pick',
  title: 'Cherry-pick',
  description: 'Copy one commit onto this branch.',
  effect: 'write',
  input: { revision: text, mainline },
  run: async ({ revision, mainline }, { repository }) =>
    `Picked ${revision} as ${await replay(repository, 'cherry-pick', revision, mainline)}`,
});
