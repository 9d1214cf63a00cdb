import { join } from 'node:path';
import type { Repository } from '../repository/repository.ts';
import { hasReftable } from './refs.ts';
import { contentOf } from './values.ts';

/** The stashes, oldest first, each as its commit's id, a space and its message. */
export async function readStashes(repository: Repository): Promise<string[]> {
  const { layout } = repository;
  if (hasReftable(layout))
    return (await repository.read(['stash', 'list', '--format=%H %gs'])).reverse();
  const log = contentOf(join(layout.commonDir, 'logs/refs/stash'))?.toString() ?? '';
  return [...log.matchAll(/^\w+ (\w+) [^\t\n]*\t?([^\n]*)/gm)].map(([, id, why]) => `${id} ${why}`);
}

export function idOfStash(stash: string): string {
  return stash.slice(0, stash.indexOf(' '));
}

/** The items of one list that another lacks. Two equal stashes count as two. */
export function lackedBy(others: string[], stashes: string[]): string[] {
  const unmatched = [...others];
  return stashes.filter((stash) => {
    const position = unmatched.indexOf(stash);
    if (position >= 0) unmatched.splice(position, 1);
    return position < 0;
  });
}

/** Today's list, without what a step added, and with what it dropped back in its place. */
export function stashesWithout(before: string[], after: string[], now: string[]): string[] {
  const wanted = [...now];
  for (const stash of lackedBy(before, after)) wanted.splice(wanted.lastIndexOf(stash), 1);
  for (const stash of lackedBy(after, before)) {
    const older = before.slice(0, before.indexOf(stash));
    wanted.splice(wanted.findLastIndex((other) => older.includes(other)) + 1, 0, stash);
  }
  return wanted;
}

/** git adds only at the top. So the newer stashes are stored again, and then their old entries go. */
export async function setStashes(
  repository: Repository,
  now: string[],
  wanted: string[],
): Promise<void> {
  const surplus: number[] = [];
  let inPlace = 0;
  for (const [position, stash] of now.entries()) {
    if (stash === wanted[inPlace]) inPlace++;
    else surplus.push(position);
  }
  let count = now.length;
  let top = now.at(-1);
  for (const stash of wanted.slice(inPlace)) {
    const id = idOfStash(stash);
    // git ignores a store of the commit that is on top, so another entry has to come between.
    if (top && idOfStash(top) === id) {
      await repository.write(['update-ref', '-m', 'spacer', 'refs/stash', `${id}^2`]);
      surplus.push(count++);
    }
    const message = stash.slice(id.length + 1) || 'stash';
    await repository.write(['update-ref', '--create-reflog', '-m', message, 'refs/stash', id]);
    top = stash;
    count++;
  }
  for (const position of surplus.reverse()) {
    const entry = `refs/stash@{${--count - position}}`;
    await repository.write(
      count > 0
        ? ['reflog', 'delete', '--updateref', '--rewrite', entry]
        : ['update-ref', '-d', 'refs/stash'],
    );
  }
}
