// git shows nothing for a merge that takes one side, so a log has the change but not its loss.
import { notice, plural } from '@toolyard/kit';
import { markedPairs } from '../git/arguments.ts';
import { listPaths } from '../git/bytes.ts';
import { DIFF_FLAGS } from '../git/environment.ts';
import { unquotePath } from '../git/output.ts';
import { BOTH_SIDES } from '../history/renames.ts';
import { literal, type Repository } from '../repository/repository.ts';
import type { OpenMatches } from './changed-text.ts';
import { filesWithDroppedLines } from './dropped-lines.ts';

/** A merge's id, then those of its parents. */
export type Merge = string[];
/** The status letter of each file that differs. */
type Changes = Map<string, string>;

/** These two go on a command line. */
const MAX_PATHSPECS = 100;
const RANGES_PER_COMMAND = 200;
const MAX_NAMED = 3;
const HOW_TO_SEE = 'git_diff MERGE^1..MERGE and MERGE^2..MERGE compare it with each side.';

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
  const limits = [...pickaxe, ...paths];
  const changes = await changesOf(repository, pairsOf(merges), limits);
  return oneSideNotice(await dropsIn(repository, merges, changes, limits));
}

/** Names the merges that left out all or part of one side's changes to a file. */
export async function droppedNotice(
  repository: Repository,
  merges: Merge[],
  pathspecs: string[],
): Promise<string> {
  const limits = ['--', ...pathspecs];
  const changes = await changesOf(repository, pairsOf(merges), limits);
  const [whole, part] = await Promise.all([
    dropsIn(repository, merges, changes, limits),
    partNotice(repository, merges, changes),
  ]);
  return oneSideNotice(whole) + part;
}

const pairsOf = (merges: Merge[]): string[] =>
  merges.flatMap(([id, ...parents]) => parents.map((one) => `${id} ${one}`));

const listOf = (found: string[]): string =>
  found.slice(0, MAX_NAMED).join('; ') + (found.length > MAX_NAMED ? '; and more' : '');

function oneSideNotice(found: string[]): string {
  if (found.length === 0) return '';
  return notice(
    `A merge kept only one side, so the other side's changes may be gone: ${listOf(found)}. ${HOW_TO_SEE}`,
  );
}

async function partNotice(
  repository: Repository,
  merges: Merge[],
  changes: Map<string, Changes>,
): Promise<string> {
  const all = merges.flatMap(([id = '', ...parents]) => {
    const [ours, theirs] = parents.map((side) => changes.get(`${id} ${side}`));
    const files = [...(ours?.keys() ?? [])].filter(
      (file) => ours?.get(file) === 'M' && theirs?.get(file) === 'M' && !repository.isShut(file),
    );
    return parents.length === 2 && files.length > 0 ? [{ id, parents, files }] : [];
  });
  let room = MAX_PATHSPECS;
  const chosen = all.filter(({ files }) => {
    const fits = files.length <= room;
    if (fits) room -= files.length;
    return fits;
  });
  const bases = await basesOf(
    repository,
    chosen.map(({ parents }) => parents.join('...')),
  );
  // Against one of several bases, a side's changes would include the other's.
  const blends = chosen.flatMap((merge, at) => {
    const [base, ...more] = bases[at] ?? [];
    return base && more.length === 0 ? [{ ...merge, base }] : [];
  });
  const dropped = await filesWithDroppedLines(repository, blends);
  const found = blends.flatMap(({ id }, at) =>
    dropped[at]?.length ? `${id.slice(0, 10)} in ${listPaths(dropped[at])}` : [],
  );
  const remarks = [
    found.length > 0 &&
      `A merge rewrote or left out part of one side's changes: ${listOf(found)}. ${HOW_TO_SEE}`,
    blends.length < all.length &&
      `Not checked for lines that they left out: ${plural(all.length - blends.length, 'merge')}.`,
  ].filter(Boolean);
  return remarks.length > 0 ? notice(remarks.join(' ')) : '';
}

async function dropsIn(
  repository: Repository,
  merges: Merge[],
  changes: Map<string, Changes>,
  limits: string[],
): Promise<string[]> {
  const suspects = merges.flatMap(([id = '', ...parents]) =>
    parents.flatMap((side) =>
      parents.flatMap((other) => {
        const files = [...(changes.get(`${id} ${side}`) ?? [])].filter(
          ([file]) => !changes.get(`${id} ${other}`)?.has(file) && !repository.isShut(file),
        );
        return files.length > 0 ? [{ id, side, other, files }] : [];
      }),
    ),
  );
  const bases = await basesOf(
    repository,
    suspects.map(({ side, other }) => `${side}...${other}`),
  );
  const toBases = suspects.map(({ side }, at) => bases[at]?.map((base) => `${side} ${base}`) ?? []);
  const own = await changesOf(repository, toBases.flat(), limits);
  const found = suspects.flatMap(({ id, files }, at) => {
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
  return [...new Set(found)];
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
  const input = markedPairs(pairs);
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
