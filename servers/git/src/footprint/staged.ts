import { ToolError } from '@toolyard/host';
import { listRawPaths } from '../git/bytes.ts';
import type { Repository } from '../repository/repository.ts';
import { readIndex } from '../state/index-entries.ts';
import { foldersOf } from '../state/values.ts';
import { ABSENT, fromIndexTo } from './differences.ts';
import type { FileFootprint } from './footprint.ts';

/** Where a checkout or fast-forward swaps a file and a folder, git drops staged work without a word. */
export async function refuseStagedInTheWay(
  repository: Repository,
  head: string,
  { writes = [] }: FileFootprint,
): Promise<void> {
  const { entries } = await readIndex(repository);
  const added = new Set(writes.filter((path) => !entries.has(path)));
  if (added.size === 0) return;
  const folders = new Set([...added].flatMap(foldersOf));
  const isInTheWay = (path: string): boolean =>
    folders.has(path) || foldersOf(path).some((folder) => added.has(folder));
  if (![...entries.keys()].some(isInTheWay)) return;
  const lost = (await fromIndexTo(repository, head))
    .filter(({ path, from }) => from !== ABSENT && isInTheWay(path))
    .map(({ path }) => path);
  if (lost.length === 0) return;
  throw new ToolError(
    `This would overwrite or delete staged changes, in: ${listRawPaths(lost)}. Nothing was changed.`,
    { hint: 'Commit or stash them first.' },
  );
}
