import { ToolError } from '@toolyard/kit';
import { merge } from '../writing/combine.ts';
import { configuredRemote, currentBranch, fetch, settingOf } from '../writing/remotes.ts';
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
    const current = await currentBranch(repository);
    if (!current) throw new ToolError('HEAD is detached, so there is no branch to pull into.');
    const remote = await configuredRemote(repository, args.remote, current);
    const upstream = (await settingOf(repository, `branch.${current}.merge`))?.replace(
      /^refs\/heads\//,
      '',
    );
    await fetch(repository, remote);
    return merge(repository, `refs/remotes/${remote}/${args.branch || upstream || current}`, true);
  },
});
