import { replay } from '../writing/replay.ts';
import { mainline, text } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitRevert = repositoryTool({
  name: 'git_revert',
  title: 'Revert',
  description: 'Undo a commit, or a..b, with new ones.',
  effect: 'write',
  group: 'merge',
  input: { revision: text, mainline },
  run: ({ revision, mainline }, { writer }) => replay(writer, 'revert', revision, mainline),
});
