import { grep } from '../reading/grep.ts';
import { offset, optionalText, paths, text, toggle } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitGrep = repositoryTool({
  name: 'git_grep',
  title: 'Search content',
  description: 'Search tracked files for a regex, in the working tree or at a revision.',
  effect: 'read',
  group: 'read',
  input: {
    pattern: text.min(1),
    revision: optionalText,
    paths,
    literal: toggle,
    ignore_case: toggle,
    offset,
  },
  run: (args, { repository, budget }) => grep(repository, args, budget),
});
