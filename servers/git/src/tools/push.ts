import { ToolError } from '@toolyard/kit';
import { onlyIf, plainName } from '../git/arguments.ts';
import { currentBranch, Remotes } from '../writing/remotes.ts';
import { refuseIfBusy } from '../writing/safeguards.ts';
import { optionalText } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitPush = repositoryTool({
  name: 'git_push',
  title: 'Push',
  description: 'Push a branch or tag, under its own name, to a configured remote. Never forces.',
  effect: 'write',
  group: 'remote',
  openWorld: true,
  input: { remote: optionalText, branch: optionalText },
  run: async (args, { repository, writer }) => {
    const name = args.branch || (await currentBranch(repository));
    if (!name) {
      // During a rebase, naming the branch would push it as it was before.
      await refuseIfBusy(repository);
      throw new ToolError('HEAD is detached.', { hint: 'Name a branch.' });
    }
    const candidates = ['refs/heads/', 'refs/tags/'].map((prefix) => prefix + plainName(name));
    const [remotes, existing] = await Promise.all([
      Remotes.of(repository),
      repository.read(['for-each-ref', '--format=%(refname)', ...candidates]),
    ]);
    const ref = candidates.find((candidate) => existing.includes(candidate));
    if (!ref) throw new ToolError(`There is no branch or tag ${name}.`);

    const remote = remotes.choose(args.remote, name);
    const isNew = ref === candidates[0] && !remotes.upstreamOf(name).remote;
    // With both sides spelled out, no configured refspec can add a force.
    const command = ['push', ...onlyIf(isNew, '--set-upstream'), remote, `${ref}:${ref}`];
    return (await writer.push(`the push of ${name} to ${remote}`, () => repository.write(command)))
      .said;
  },
});
