import { RAW_NAMES } from '../git/bytes.ts';
import type { Repository } from '../repository/repository.ts';
import { SUBMODULE_MODE } from '../state/index-format.ts';
import type { FileFootprint } from './footprint.ts';

/** A path that differs between two sides, with its mode and id on each. */
export interface Difference {
  path: string;
  from: string;
  to: string;
  fromId: string;
  toId: string;
}

export type Pair = [from: string, to: string];

export const ABSENT = '000000';
const RAW_DIFF = ['-z', '--raw', '--no-renames', '--no-ext-diff', '--ignore-submodules=none'];

/** Runs `diff-tree`, `diff-index` or `diff-files`. Each header in the output starts a new list. */
async function readLists(
  repository: Repository,
  [command = '', ...args]: string[],
  input?: string,
): Promise<Difference[][]> {
  const lists: Difference[][] = input === undefined ? [[]] : [];
  let modes: string[] | undefined;
  const take = (record: string): boolean => {
    const [from = '', to = '', fromId = '', toId = ''] = modes ?? [];
    if (modes) lists.at(-1)?.push({ path: record, from, to, fromId, toId });
    else if (!record.startsWith(':')) lists.push([]);
    modes = !modes && record.startsWith(':') ? record.slice(1).split(' ') : undefined;
    return true;
  };
  await repository.stream([command, ...RAW_DIFF, ...args], take, { ...RAW_NAMES, input });
  return lists;
}

export async function differences(repository: Repository, args: string[]): Promise<Difference[]> {
  return (await readLists(repository, args)).flat();
}

export function betweenTrees(repository: Repository, [from, to]: Pair): Promise<Difference[]> {
  return differences(repository, ['diff-tree', '-r', from, to, '--']);
}

/** From the index to a commit or tree. A conflicted path always differs. */
export async function fromIndexTo(repository: Repository, tree: string): Promise<Difference[]> {
  return reversed(await differences(repository, ['diff-index', '--cached', tree, '--']));
}

/** What differs within each pair of commits, from one process. An empty `from` is no commit. */
export async function betweenCommits(
  repository: Repository,
  pairs: Pair[],
): Promise<Difference[][]> {
  if (pairs.length === 0) return [];
  // A line names a commit, and then what to take for its parent.
  const input = pairs.map(([from, to]) => `${`${to} ${from}`.trim()}\n`).join('');
  return readLists(repository, ['diff-tree', '-r', '--stdin', '--always', '--root'], input);
}

export function reversed(list: Difference[]): Difference[] {
  return list.map(({ path, from, to, fromId, toId }) => ({
    path,
    from: to,
    to: from,
    fromId: toId,
    toId: fromId,
  }));
}

/** The files that change when each path goes over to its `to` side. */
export function footprintOf(list: Difference[]): FileFootprint {
  const isFile = ({ to }: Difference): boolean => to !== ABSENT && to !== SUBMODULE_MODE;
  return {
    writes: list.filter(isFile).map(({ path }) => path),
    removes: list.filter((one) => !isFile(one)).map(({ path }) => path),
  };
}
