import { configuredRemote, currentBranch, fetch } from '../writing/remotes.ts';
import { optionalText } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitFetch = repositoryTool({
  name: 'git_fetch',
  title: 'Fetch',
  description: 'Fetch from a configured remote.',
  effect: 'write',
  openWorld: true,
  input: { remote: optionalText },
  run: async (args, { repository }) => {
    const remote = await configuredRemote(repository, args.remote, await currentBranch(repository));
    return (await fetch(repository, remote)) || `Nothing new on ${remote}`;
  },
});
