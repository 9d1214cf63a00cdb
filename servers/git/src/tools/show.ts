import { show } from '../reading/show.ts';
import { offset, paths, text, toggle } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitShow = repositoryTool({
  name: 'git_show',
  title: 'Show',
  description:
    'A commit, tag or range with its patch; or, as REV:PATH, a file or folder at that revision.',
  effect: 'read',
  group: 'read',
  input: { revision: text.default('HEAD'), paths, summary: toggle, offset },
  run: ({ revision, ...args }, { repository, budget }) => show(repository, revision, args, budget),
});
