import { replay } from '../writing/replay.ts';
import { mainline, text } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitCherryPick = repositoryTool({
  name: 'git_cherry_pick',
  title: 'Cherry-pick',
  description: 'Copy a commit, or a..b, onto this branch.',
  effect: 'write',
  group: 'merge',
  input: { revision: text, mainline },
  run: ({ revision, mainline }, { writer }) => replay(writer, 'cherry-pick', revision, mainline),
});
