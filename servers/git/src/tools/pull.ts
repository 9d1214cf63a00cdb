import { explain } from '@toolyard/host';
import { ToolError } from '@toolyard/kit';
import type { Repository } from '../repository/repository.ts';
import { merge } from '../writing/merge.ts';
import { currentBranch, Remotes } from '../writing/remotes.ts';
import { refuseIfBusy } from '../writing/safeguards.ts';
import { optionalText } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitPull = repositoryTool({
  name: 'git_pull',
  title: 'Pull',
  description: 'Fetch, then fast-forward this branch. If it has diverged, use git_merge next.',
  effect: 'write',
  group: 'remote',
  openWorld: true,
  input: { remote: optionalText, branch: optionalText },
  run: async (args, { repository, writer }) => {
    await refuseIfBusy(repository);
    const [remotes, current] = await Promise.all([
      Remotes.of(repository),
      currentBranch(repository),
    ]);
    if (!current) throw new ToolError('HEAD is detached, so there is no branch to pull into.');
    const remote = remotes.choose(args.remote, current);
    const branch = args.branch || remotes.upstreamOf(current).branch || current;
    const { said: fetched, gone } = await remotes.fetch(writer, remote);
    const source = `refs/remotes/${remote}/${branch}`;
    if (!args.branch && branch !== current) {
      // git_push sends a branch under its own name, so the two tools then use different ones.
      const namesake = await repository.idOf(`refs/remotes/${remote}/${current}`);
      const other = ` To pull ${remote}/${current}, where git_push sends it, give branch: "${current}".`;
      writer.remarks.push(
        `${current} follows ${remote}/${branch}, so the pull is from there.${namesake ? other : ''}`,
      );
    }
    const before =
      (await forcedFrom(repository, fetched, source)) ?? (await lostTip(repository, source));
    if (before) {
      writer.remarks.push(
        `${remote}/${branch} was force-pushed: it was at ${before}, and has lost commits. If this branch has them, a push would put them back.`,
      );
    }
    try {
      if (gone.includes(source)) {
        throw new ToolError(`${remote} no longer has a branch ${branch}.`, {
          hint: 'It may have been merged and deleted, or renamed. Name another in branch.',
        });
      }
      return await merge(writer, source, {
        fastForwardOnly: true,
        summary: `the pull of ${remote}/${branch}`,
      });
    } catch (cause) {
      const reason = fetched && explain(cause);
      if (!reason) throw cause;
      const rest = reason.replace('Nothing was changed.', 'Nothing else was changed.');
      throw new ToolError(`Fetched from ${remote}, but did not pull.\n${fetched}\n${rest}`, {
        cause,
      });
    }
  },
});

/** For a force-push that an earlier fetch brought: a commit of HEAD that the ref had, and has no more. */
async function lostTip(repository: Repository, ref: string): Promise<string | undefined> {
  const [fork] = await repository.read(['merge-base', '--fork-point', ref, 'HEAD']).catch(() => []);
  if (!fork) return undefined;
  const args = ['rev-list', '--max-count=1', '--abbrev-commit', `${ref}..${fork}`, '--'];
  return (await repository.read(args))[0];
}

/** Where a ref was, if the fetch reports its update as forced: "+ OLD...NEW". */
async function forcedFrom(
  repository: Repository,
  fetched: string,
  ref: string,
): Promise<string | undefined> {
  const updates = [...fetched.matchAll(/^ *\+ (\w+)\.{3}(\w+) /gm)];
  const now = updates.length > 0 ? await repository.idOf(ref) : undefined;
  return updates.find(([, , to = '']) => now?.startsWith(to))?.[1];
}
