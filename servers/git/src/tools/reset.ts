import { ToolError } from '@toolyard/kit';
import { takeBackCommits, unstage } from '../writing/reset.ts';
import { optionalText, somePaths } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitReset = repositoryTool({
  name: 'git_reset',
  title: 'Reset',
  description:
    'Unstage all, or paths. Or take back the commits after revision, keeping their changes.',
  effect: 'destroy',
  group: 'commit',
  input: { paths: somePaths.optional(), revision: optionalText },
  run: async ({ paths, revision }, { writer }) => {
    if (revision && paths) throw new ToolError('Give paths or revision, not both.');
    if (revision) return takeBackCommits(writer, revision);
    return `${paths ? 'Files unstaged' : 'All staged changes reset'}${await unstage(writer, paths)}`;
  },
});
