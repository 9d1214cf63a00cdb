import { listPaths } from '../git/bytes.ts';
import { movedTagsRemarks } from '../writing/moved-tags.ts';
import { currentBranch, Remotes } from '../writing/remotes.ts';
import { optionalText } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitFetch = repositoryTool({
  name: 'git_fetch',
  title: 'Fetch',
  description: 'Fetch from a configured remote.',
  effect: 'write',
  group: 'remote',
  openWorld: true,
  input: { remote: optionalText },
  run: async (args, { repository, writer }) => {
    const [remotes, current] = await Promise.all([
      Remotes.of(repository),
      currentBranch(repository),
    ]);
    const remote = remotes.choose(args.remote, current);
    const { said, gone } = await remotes.fetch(writer, remote);
    const names = gone.map((ref) => ref.replace('refs/remotes/', ''));
    if (names.length > 0)
      writer.remarks.push(`No longer on ${remote}, but still listed here: ${listPaths(names)}.`);
    writer.remarks.push(...(await movedTagsRemarks(repository, remote)));
    return said || `Nothing new on ${remote}`;
  },
});
