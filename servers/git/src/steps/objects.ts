// A step keeps its own pack of what `git gc` could delete. Refs would do that too, but they would
// show in `git log --all`, go out with a mirror push, and stay when the step is pruned.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Repository } from '../repository/repository.ts';
import { entriesOf, SUBMODULE_MODE } from '../state/index-format.ts';
import { OBJECT_ID } from '../state/object-ids.ts';
import { filesOfOperation } from '../state/operation.ts';
import { SYMBOLIC } from '../state/refs.ts';
import { idOfStash, lackedBy } from '../state/stashes.ts';
import { contentOf } from '../state/values.ts';
import { type Changes, PACK_FILE } from './step.ts';

/** The files of an operation that name commits. Others hold messages, which may name anything. */
const NAMES_COMMITS = /^MERGE_HEAD$|\/(orig-head|onto|head|autostash)$/;
const OBJECT_COUNT_OFFSET = 8;

/** The objects that the state before a step refers to, where the step changed it. */
function objectsBefore(changes: Changes): string[] {
  const ids = [
    ...changes.refs.flatMap(([, before]) => (before && !before.startsWith(SYMBOLIC) ? before : [])),
    ...lackedBy(changes.after.stashes, changes.before.stashes).map(idOfStash),
    ...changes.operation
      .flatMap(([, before]) => filesOfOperation(before))
      .flatMap(([name, content]) => (NAMES_COMMITS.test(name) && content.match(OBJECT_ID)) || []),
    ...changes.index
      .flatMap(([, before]) => entriesOf(before))
      .flatMap(({ mode, id, flags }) => (mode === SUBMODULE_MODE || flags.includes('i') ? [] : id)),
  ];
  return [...new Set(ids)];
}

/** Packs what undo needs and no branch or tag holds. Returns the size of the pack. */
export async function keepObjects(
  repository: Repository,
  folder: string,
  changes: Changes,
): Promise<number> {
  const { before, after, refs } = changes;
  const wanted = objectsBefore(changes);
  if (wanted.length === 0) return 0;
  const isOldHeadKept = before.branch && !refs.some(([name]) => name === before.branch);
  const heads = [after.commit, isOldHeadKept && before.commit].filter(Boolean);
  const held = heads.flatMap((commit) => [commit, `${commit}^{tree}`]);
  // Without the other refs, the pack could take in the whole history of another branch.
  if (refs.some(([name, old]) => old && name !== after.branch) || changes.operation.length > 0)
    held.push(...(await repository.read(['rev-parse', '--branches', '--tags', '--remotes'])));

  const pack = await repository.readBytes(
    ['pack-objects', '--revs', '--stdout', '--quiet', '--window=0', '--missing=allow-any'],
    { input: [...wanted, '--not', ...held, ''].join('\n') },
  );
  if (pack.readUInt32BE(OBJECT_COUNT_OFFSET) === 0) return 0;
  writeFileSync(join(folder, PACK_FILE), pack);
  return pack.length;
}

/** Makes sure that git has all that the state before a step refers to. False if some is gone. */
export async function bringBackObjects(
  repository: Repository,
  folder: string,
  changes: Changes,
): Promise<boolean> {
  const wanted = objectsBefore(changes);
  if (wanted.length === 0) return true;
  const check = ['rev-list', '--objects', '--quiet', '--missing=allow-promisor', '--stdin'];
  const isWhole = async (): Promise<boolean> =>
    (await repository.attempt([...check, '--not', '--all'], { input: `${wanted.join('\n')}\n` }))
      .succeeded;
  if (await isWhole()) return true;
  const input = contentOf(join(folder, PACK_FILE));
  if (input) await repository.write(['unpack-objects', '-q'], { input });
  return input !== undefined && isWhole();
}
