// Whether a step can be reverted as things stand. Each check throws `ChangedSince`.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ChangedSince } from '@toolyard/history';
import { betweenTrees } from '../footprint/differences.ts';
import { listRawPaths } from '../git/bytes.ts';
import type { Repository } from '../repository/repository.ts';
import { emptyTreeOf } from '../state/object-ids.ts';
import { BRANCHES, type Head, readRef } from '../state/refs.ts';
import { stashesWithout } from '../state/stashes.ts';
import { type Change, foldersOf, namesOf } from '../state/values.ts';
import type { WorkingTree } from '../state/working-tree.ts';
import type { Snapshot } from './snapshot.ts';
import { type Changes, PARTS, type Part } from './step.ts';

const shortName = (ref: string): string => ref.replace(/^refs\/\w+\//, '');
const SUBJECTS: Record<Part, (names: string[]) => string> = {
  refs: (names) => names.map(shortName).join(', '),
  settings: (names) => `the settings of ${names.map(shortName).join(', ')}`,
  operation: (names) => names.join(),
  index: (names) => `what is staged for ${listRawPaths(names)}`,
  files: listRawPaths,
};

/** The part of a step that is still in effect. Whatever is as it was before needs no reverting. */
export function stillInEffect(changes: Changes, now: Snapshot): Changes {
  const { before, after } = changes;
  const stashes = stashesWithout(before.stashes, after.stashes, now.position.stashes);
  const left = { before: { ...before, stashes }, after: now.position } as Changes;
  for (const part of PARTS) {
    const current = (name: string): string | null => now[part].get(name) ?? null;
    left[part] = changes[part].filter(([name, old]) => current(name) !== old);
    const changed = namesOf(left[part].filter(([name, , made]) => current(name) !== made));
    if (changed.length > 0) throw new ChangedSince(`${SUBJECTS[part](changed)} changed since`);
  }
  return left;
}

export async function assertNoObstacle(
  repository: Repository,
  changes: Changes,
  left: Changes,
  now: Snapshot,
  tree: WorkingTree,
): Promise<void> {
  await assertSameGround(repository, changes, left);
  await assertBranchesAreFree(repository, changes, left);
  assertRoom(left.files, (path) => tree.inTheWayOf(path));
  if (left.index.some(([, old, made]) => old && !made)) {
    const folders = new Set([...now.index.keys()].flatMap(foldersOf));
    const below = (path: string): string[] =>
      folders.has(path) ? [...now.index.keys()].filter((one) => one.startsWith(`${path}/`)) : [];
    assertRoom(left.index, (path) => [
      ...foldersOf(path).filter((above) => now.index.has(above)),
      ...below(path),
    ]);
  }
}

const isSameHead = (a: Head, b: Head): boolean => a.branch === b.branch && a.commit === b.commit;

function movedHead({ before, after, refs, operation }: Changes): boolean {
  const isOwn = refs.some(([name]) => name === 'HEAD' || name === after.branch);
  return (isOwn && !isSameHead(before, after)) || operation.length > 0;
}

/** Files and staged versions mean something only beside the commit that they were changed on. */
async function assertSameGround(
  repository: Repository,
  changes: Changes,
  left: Changes,
): Promise<void> {
  const { before, after } = changes;
  const now = left.after;
  const paths = new Set([...namesOf(left.index), ...namesOf(left.files)]);
  if (!movedHead(changes) && paths.size === 0) return;
  if (now.underWay !== after.underWay && now.underWay !== before.underWay) {
    throw new ChangedSince(
      now.underWay ? `a ${now.underWay} has begun since` : `the ${after.underWay} has ended since`,
    );
  }
  if (movedHead(changes)) {
    if (!isSameHead(now, after) && !isSameHead(now, before))
      throw new ChangedSince('HEAD has moved since');
    const { branch, commit } = before;
    const isRestored = !branch || namesOf(left.refs).includes(branch) || branch === now.branch;
    if (!isRestored && ((await readRef(repository, branch)) ?? null) !== commit)
      throw new ChangedSince(`${shortName(branch)} has moved since`);
  } else if (now.commit !== after.commit) {
    const empty = emptyTreeOf(repository.layout);
    const moved = await betweenTrees(repository, [
      after.commit ?? empty,
      now.commit ?? empty,
    ]).catch(() => Promise.reject(new ChangedSince('HEAD has moved since')));
    const committed = moved.map(({ path }) => path).filter((path) => paths.has(path));
    if (committed.length > 0)
      throw new ChangedSince(`HEAD has moved since, and changed ${listRawPaths(committed)}`);
  }
}

/** A branch must not move under a working tree, and must not be checked out twice. */
async function assertBranchesAreFree(
  repository: Repository,
  changes: Changes,
  left: Changes,
): Promise<void> {
  const { commonDir } = repository.layout;
  const names = namesOf(left.refs);
  const current = left.after.branch;
  if (current && names.includes(current) && !movedHead(changes))
    throw new ChangedSince(`${shortName(current)} has been checked out since`);

  const needed = [...names, names.includes('HEAD') ? changes.before.branch : null];
  if (!needed.some((name) => name?.startsWith(BRANCHES))) return;
  if (!existsSync(join(commonDir, 'worktrees'))) return;
  let folder = '';
  for (const line of await repository.read(['worktree', 'list', '--porcelain'])) {
    if (line.startsWith('worktree ')) folder = line.slice('worktree '.length);
    const branch = /^branch (.*)/.exec(line)?.[1];
    if (!branch || !needed.includes(branch) || branch === current) continue;
    if (existsSync(folder))
      throw new ChangedSince(`${shortName(branch)} is checked out in ${folder}`);
  }
}

/** A file cannot come back where there is a folder with other files, or below a file. */
function assertRoom(changes: Change[], inTheWayOf: (path: string) => string[]): void {
  const own = new Set(namesOf(changes));
  const others = changes
    .flatMap(([path, old]) => (old ? inTheWayOf(path) : []))
    .filter((path) => !own.has(path));
  if (others.length > 0)
    throw new ChangedSince(`${listRawPaths([...new Set(others)])} came since, and is in the way`);
}
