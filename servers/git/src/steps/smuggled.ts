import { ToolError } from '@toolyard/host';
import { ABSENT, betweenTrees } from '../footprint/differences.ts';
import { listRawPaths, textOf } from '../git/bytes.ts';
import type { Repository } from '../repository/repository.ts';
import { entriesOf } from '../state/index-format.ts';
import { emptyTreeOf } from '../state/object-ids.ts';
import type { Values } from '../state/values.ts';
import type { Changes } from './step.ts';

/** A hook has put credential files in a commit, after what was staged had been checked. */
export class Smuggled extends ToolError {}

/** Looks at the commits that were really made. `expected` are the paths that git itself brings in. */
export async function smuggledIn(
  repository: Repository,
  { before, after }: Changes,
  stagedBefore: Values,
  expected: Set<string>,
): Promise<Smuggled | undefined> {
  if (!repository.hidesCredentials || !after.commit || after.commit === before.commit) return;
  const from = before.commit ?? emptyTreeOf(repository.layout);
  const paths = (await betweenTrees(repository, [from, after.commit]))
    .filter(
      ({ path, to }) => to !== ABSENT && !expected.has(path) && repository.isShut(textOf(path)),
    )
    .filter(({ path, toId }) => !entriesOf(stagedBefore.get(path)).some(({ id }) => id === toId))
    .map(({ path }) => path);
  if (paths.length === 0) return;
  return new Smuggled(
    `A hook put credential files in the commit, so it was taken back: ${listRawPaths(paths)}.`,
    {
      hint: "Have git ignore them, or ask the user to change the hook. Tell the user that the commit is on no branch, but stays in this repository's reflog.",
    },
  );
}
