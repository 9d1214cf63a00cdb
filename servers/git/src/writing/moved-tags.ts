import { listPaths } from '../git/bytes.ts';
import type { Repository } from '../repository/repository.ts';

/** A fetch passes over a tag that is already here, without a word, wherever the remote has it now. */
export async function movedTagsRemarks(repository: Repository, remote: string): Promise<string[]> {
  const here = targetsOf(await repository.read(['show-ref', '--tags', '--dereference']));
  if (here.size === 0) return [];
  const listed = await repository.read(['ls-remote', '--tags', remote]).catch(() => undefined);
  if (!listed) return [`Could not check whether a tag has moved on ${remote}.`];
  const moved = [...targetsOf(listed)]
    .filter(([name, id]) => here.has(name) && here.get(name) !== id)
    .map(([name, id]) => `${name} (there ${id.slice(0, 10)})`);
  if (moved.length === 0) return [];
  return [
    `These tags name another commit on ${remote}, and were not updated: ${listPaths(moved)}. To take the remote's, delete the tag here and fetch again.`,
  ];
}

/** An annotated tag has a second line, with its commit, which replaces the first. */
function targetsOf(lines: string[]): Map<string, string> {
  return new Map(
    lines.map((line) => {
      const [, id = '', name = ''] = /^(\w+)\srefs\/tags\/([^^]+)/.exec(line) ?? [];
      return [name, id];
    }),
  );
}
