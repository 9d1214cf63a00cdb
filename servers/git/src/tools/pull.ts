import { ToolError } from '@toolyard/kit';
import { merge } from '../writing/combine.ts';
import { currentBranch, Remotes } from '../writing/remotes.ts';
import { optionalText } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitPull = repositoryTool({
  name: 'git_pull',
  title: 'Pull',
  description: 'Fetch, then fast-forward this branch. If it has diverged, use git_merge next.',
  effect: 'write',
  openWorld: true,
  input: { remote: optionalText, branch: optionalText },
  run: async (args, { repository }) => {
    const [remotes, current] = await Promise.all([
      Remotes.of(repository),
      currentBranch(repository),
    ]);
    if (!current) throw new ToolError('HEAD is detached, so there is no branch to pull into.');
    const remote = remotes.choose(args.remote, current);
    const branch = args.branch || remotes.upstreamOf(current).branch || current;
    await remotes.fetch(remote);
    return merge(repository, `refs/remotes/${remote}/${branch}`, true);
  },
});
