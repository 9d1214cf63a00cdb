// Whether a step can be reverted as things stand. Each check throws `ChangedSince`.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ChangedSince } from '@toolyard/history';
import { betweenTrees } from '../footprint/differences.ts';
import { listRawPaths } from '../git/bytes.ts';
import type { Repository } from '../repository/repository.ts';
import { isConflicted } from '../state/index-format.ts';
import { emptyTreeOf } from '../state/object-ids.ts';
import { BRANCHES, type Head, readRef } from '../state/refs.ts';
import { lackedBy } from '../state/stashes.ts';
import { type Change, foldersOf, namesOf } from '../state/values.ts';
import type { WorkingTree } from '../state/working-tree.ts';
import { isKept } from '../writing/safeguards.ts';
import type { Snapshot } from './snapshot.ts';
import { type Changes, PARTS, type Part, type Position } from './step.ts';
import { SUBJECTS, shortName } from './subjects.ts';

/**
 * True if all is as the step left it, and false if all is as it was before. A step is reverted
 * whole or not at all, so that its redo, and any undo after that, mean the same change.
 */
export function isInEffect(changes: Changes, now: Snapshot): boolean {
  const { before, after } = changes;
  const { stashes } = now.position;
  const current = (part: Part, name: string): string | null => now[part].get(name) ?? null;
  const [added, dropped] = [
    lackedBy(before.stashes, after.stashes),
    lackedBy(after.stashes, before.stashes),
  ];
  const countIn = (list: string[], stash: string): number =>
    list.filter((one) => one === stash).length;
  const areStashesAs = (list: string[]): boolean =>
    [...added, ...dropped].every((stash) => countIn(stashes, stash) === countIn(list, stash));

  const isAsBefore = (part: Part): boolean =>
    changes[part].every(([name, old]) => current(part, name) === old);
  if (PARTS.every(isAsBefore) && areStashesAs(before.stashes)) return false;
  const isStillStopped = changes.operation.some(
    ([name, old]) => !old && current('operation', name),
  );
  const wayOut = isStillStopped ? ', but git_abort can still end what it began' : '';
  for (const part of PARTS) {
    const changed = namesOf(changes[part].filter(([name, , made]) => current(part, name) !== made));
    if (changed.length > 0)
      throw new ChangedSince(`${SUBJECTS[part](changed)} changed since${wayOut}`);
  }
  if (!areStashesAs(after.stashes)) throw new ChangedSince('its stash was dropped or stored since');
  return true;
}

export async function assertNoObstacle(
  repository: Repository,
  changes: Changes,
  now: Snapshot,
  tree: WorkingTree,
): Promise<void> {
  await assertSameGround(repository, changes, now.position);
  await assertBranchesAreFree(repository, changes, now.position);
  await assertCommitsAreKept(repository, changes, now.position);
  assertRoom(changes.files, (path) => tree.inTheWayOf(path));
  // The sides of a conflict may be a file and a folder of one name.
  const entries = changes.index.map(
    ([path, old, made]): Change => [path, old && !isConflicted(old) ? old : null, made],
  );
  if (!entries.some(([, old, made]) => old && (!made || isConflicted(made)))) return;
  const staged = new Set(
    [...now.index].flatMap(([path, entry]) => (isConflicted(entry) ? [] : path)),
  );
  const folders = new Set([...staged].flatMap(foldersOf));
  assertRoom(entries, (path) => [
    ...foldersOf(path).filter((above) => staged.has(above)),
    ...(folders.has(path) ? [...staged].filter((other) => other.startsWith(`${path}/`)) : []),
  ]);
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
  now: Position,
): Promise<void> {
  const { before, after } = changes;
  const paths = new Set([...namesOf(changes.index), ...namesOf(changes.files)]);
  if (!movedHead(changes) && paths.size === 0) return;
  if (now.underWay !== after.underWay) {
    throw new ChangedSince(
      now.underWay ? `a ${now.underWay} has begun since` : `the ${after.underWay} has ended since`,
    );
  }
  if (movedHead(changes)) {
    if (!isSameHead(now, after)) throw new ChangedSince('HEAD has moved since');
    const { branch, commit } = before;
    const isRestored = !branch || namesOf(changes.refs).includes(branch) || branch === now.branch;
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
  now: Position,
): Promise<void> {
  const { commonDir } = repository.layout;
  const names = namesOf(changes.refs);
  const current = now.branch;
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

/** A branch or tag that the step made may by now be the last ref to commits that it did not make. */
async function assertCommitsAreKept(
  repository: Repository,
  { refs, before, after }: Changes,
  now: Position,
): Promise<void> {
  // What a fetch brought is on the remote.
  if (refs.some(([name]) => name.startsWith('refs/remotes/'))) return;
  const head = namesOf(refs).includes('HEAD') ? before.commit : now.commit;
  for (const [name, old] of refs) {
    const isFirstCommit = name === before.branch && name === after.branch;
    if (old || isFirstCommit || !/^refs\/(heads|tags)\//.test(name)) continue;
    const commit = await repository.idOf(`${name}^{commit}`);
    if (!commit || (await isKept(repository, commit, name))) continue;
    const [lost] = await repository.read(['rev-list', '-1', commit, ...(head ? [`^${head}`] : [])]);
    if (!lost) continue;
    throw new ChangedSince(
      `the commits of ${shortName(name)} are on no other branch or tag. Keep them with git_create_branch first`,
    );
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
