// git shows nothing for a merge that takes one side, so a log has the change but not its loss.
import { notice } from '@toolyard/kit';
import { listPaths } from '../git/bytes.ts';
import { DIFF_FLAGS } from '../git/environment.ts';
import { unquotePath } from '../git/output.ts';
import { BOTH_SIDES } from '../history/renames.ts';
import { literal, type Repository } from '../repository/repository.ts';
import type { OpenMatches } from './changed-text.ts';

/** A merge's id, then those of its parents. */
export type Merge = string[];
/** The status letter of each file that differs. */
type Changes = Map<string, string>;

/** These two go on a command line. */
const MAX_PATHSPECS = 100;
const RANGES_PER_COMMAND = 200;
const MAX_NAMED = 3;

/** As `droppedNotice`, for the text that a search has found in some commits and files. */
export async function droppedTextNotice(
  repository: Repository,
  { commits, files }: OpenMatches,
  tips: string[],
  pickaxe: string[],
): Promise<string> {
  const oldest = commits.at(-1);
  if (!oldest) return '';
  const paths = ['--', ...(files.length > MAX_PATHSPECS ? [] : files.map(literal))];
  const args = ['rev-list', '--merges', BOTH_SIDES, ...tips, `^${oldest}`, ...paths];
  const ids = await repository.read(args);
  if (ids.length === 0) return '';
  // Asked apart, since with paths --parents gives other commits than the real parents.
  const lines = await repository.read(['rev-list', '--no-walk=unsorted', '--parents', '--stdin'], {
    input: ids.join('\n'),
  });
  const merges = lines.map((line) => line.split(' '));
  return droppedNotice(repository, merges, [...pickaxe, ...paths]);
}

/** Names the merges that left out one side's changes. `limits` are diff options, `--` and pathspecs. */
export async function droppedNotice(
  repository: Repository,
  merges: Merge[],
  limits: string[],
): Promise<string> {
  const ofTwo = merges.filter((merge) => merge.length === 3);
  const found = await dropsIn(repository, ofTwo, limits);
  if (found.length === 0) return '';
  const list =
    found.slice(0, MAX_NAMED).join('; ') + (found.length > MAX_NAMED ? '; and more' : '');
  return notice(
    `A merge kept only one side, so the other side's changes may be gone: ${list}. git_diff MERGE^1..MERGE and MERGE^2..MERGE compare it with each side.`,
  );
}

async function dropsIn(
  repository: Repository,
  merges: Merge[],
  limits: string[],
): Promise<string[]> {
  const toParents = merges.flatMap(([id, ...parents]) => parents.map((one) => `${id} ${one}`));
  const changes = await changesOf(repository, toParents, limits);
  const suspects = merges.flatMap(([id = '', ...parents]) =>
    parents.flatMap((side, at) => {
      const other = parents[1 - at];
      const files = [...(changes.get(`${id} ${side}`) ?? [])].filter(
        ([file]) => !changes.get(`${id} ${other}`)?.has(file) && !repository.isShut(file),
      );
      return files.length > 0 ? [{ id, side, other, files }] : [];
    }),
  );
  const bases = await basesOf(
    repository,
    suspects.map(({ side, other }) => `${side}...${other}`),
  );
  const toBases = suspects.map(({ side }, at) => bases[at]?.map((base) => `${side} ${base}`) ?? []);
  const own = await changesOf(repository, toBases.flat(), limits);
  return suspects.flatMap(({ id, files }, at) => {
    const pairs = toBases[at] ?? [];
    const dropped = files.filter(([file, status]) =>
      pairs.every((pair) => {
        const change = own.get(pair)?.get(file);
        // A file that the other side deleted or renamed has a commit that says so.
        return status === 'D' ? change === 'A' : change;
      }),
    );
    if (pairs.length === 0 || dropped.length === 0) return [];
    return `${id.slice(0, 10)} in ${listPaths(dropped.map(([file]) => file))}`;
  });
}

/** The merge bases of each a...b. rev-parse prints b, a, and then the bases with a ^. */
async function basesOf(repository: Repository, ranges: string[]): Promise<string[][]> {
  let printed = '';
  for (let at = 0; at < ranges.length; at += RANGES_PER_COMMAND) {
    const lines = await repository.read([
      'rev-parse',
      ...ranges.slice(at, at + RANGES_PER_COMMAND),
    ]);
    printed += `${lines.join(' ')} `;
  }
  return [...printed.matchAll(/\w+ \w+((?: \^\w+)*)/g)].map(
    ([, list]) => list?.match(/\w+/g) ?? [],
  );
}

/** Compares many pairs of commits with one command. Each is "NEW OLD". */
async function changesOf(
  repository: Repository,
  pairs: string[],
  limits: string[],
): Promise<Map<string, Changes>> {
  const all = new Map<string, Changes>();
  if (pairs.length === 0) return all;
  const args = ['diff-tree', '--stdin', '-r', '--name-status', '--no-renames', ...DIFF_FLAGS];
  // diff-tree echoes a line that is not an id, which marks where each pair starts.
  const input = pairs.map((pair) => `#${pair}\n${pair}\n`).join('');
  let changes: Changes = new Map();
  for (const line of await repository.read([...args, ...limits], { input })) {
    const [status = '', path] = line.split('\t');
    if (path) changes.set(unquotePath(path), status);
    else if (line.startsWith('#')) {
      changes = new Map();
      all.set(line.slice(1), changes);
    }
  }
  return all;
}
