import { commit } from '../writing/commit.ts';
import { optionalText, toggle } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitCommit = repositoryTool({
  name: 'git_commit',
  title: 'Commit',
  description: 'Commit what is staged. amend replaces the last commit, and may keep its message.',
  effect: 'destroy',
  group: 'commit',
  input: { message: optionalText, amend: toggle, allow_markers: toggle },
  run: (args, { writer }) => commit(writer, args),
});
