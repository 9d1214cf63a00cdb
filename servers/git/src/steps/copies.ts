// Files are saved as raw bytes in the step's folder. No filter sees them, and no object of git's holds them.
import {
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { flush, formatSize, removeFile, ToolError } from '@toolyard/host';
import { unsavedAmong } from '../footprint/unsaved.ts';
import { listRawPaths, textOf } from '../git/bytes.ts';
import type { Repository } from '../repository/repository.ts';
import { entriesOf } from '../state/index-format.ts';
import { algorithmOf, objectHash } from '../state/object-ids.ts';
import type { Change } from '../state/values.ts';
import { fileStateOf, shareTime, type WorkingTree } from '../state/working-tree.ts';
import type { Snapshot } from './snapshot.ts';
import { COPIES_FOLDER } from './step.ts';

export function copyPathOf(folder: string, value: string): string {
  return join(folder, COPIES_FOLDER, fileStateOf(value).id);
}

/** Saves the files of a snapshot. `precious` ones exist nowhere else, so they go right to the disk. */
export async function saveCopies(
  repository: Repository,
  folder: string,
  snapshot: Snapshot,
  tree: WorkingTree,
  { maxBytes, precious }: { maxBytes: number; precious: Set<string> },
): Promise<void> {
  const paths = await pathsToCopy(repository, snapshot, tree, maxBytes);
  if (paths.length > 0) mkdirSync(join(folder, COPIES_FOLDER));
  for (const path of paths) {
    repository.signal.throwIfAborted();
    const value = snapshot.files.get(path) as string;
    const [source, copy] = [tree.diskPathOf(path), copyPathOf(folder, value)];
    if (existsSync(copy)) continue;
    if (fileStateOf(value).kind === 'link') writeFileSync(copy, readlinkSync(source, 'buffer'));
    else copyFileSync(source, copy, constants.COPYFILE_FICLONE);
    await (precious.has(path) ? flush(copy) : shareTime());
  }
}

/** All of them, if they fit. Otherwise the largest that git can give back are left to git. */
async function pathsToCopy(
  repository: Repository,
  snapshot: Snapshot,
  tree: WorkingTree,
  maxBytes: number,
): Promise<string[]> {
  const sizeOf = (path: string): number => tree.statsOf(path)?.size ?? 0;
  const paths = [...snapshot.files].flatMap(([path, value]) => (value === 'special' ? [] : path));
  let total = paths.reduce((sum, path) => sum + sizeOf(path), 0);
  if (total <= maxBytes) return paths;

  paths.sort((a, b) => sizeOf(b) - sizeOf(a));
  const unsaved = new Set(await unsavedAmong(repository, paths, snapshot));
  const copied = paths.filter((path) => {
    if (total <= maxBytes || unsaved.has(path)) return true;
    total -= sizeOf(path);
    return false;
  });
  if (total <= maxBytes) return copied;
  throw new ToolError(
    `Undo would have to keep ${formatSize(total)}, and can keep ${formatSize(maxBytes)}: ${listRawPaths(copied)}. Nothing was changed.`,
    { hint: 'Move the largest aside, or start the server with a higher --undo-max-size.' },
  );
}

/** Deletes the copies of files that did not change after all. Returns the size of the rest. */
export function keepCopiesOf(folder: string, changes: Change[]): number {
  const copies = join(folder, COPIES_FOLDER);
  const needed = new Set(changes.map(([, before]) => before && fileStateOf(before).id));
  let bytes = 0;
  for (const id of existsSync(copies) ? readdirSync(copies) : []) {
    if (needed.has(id)) bytes += statSync(join(copies, id)).size;
    else removeFile(join(copies, id));
  }
  return bytes;
}

/** Makes the copies that were left to git. Returns the paths whose exact bytes it cannot give. */
export async function completeCopies(
  repository: Repository,
  folder: string,
  changes: Change[],
  oldEntryOf: (path: string) => string | null | undefined,
): Promise<string[]> {
  const algorithm = algorithmOf(repository.layout);
  const lost: string[] = [];
  for (const [path, before] of changes) {
    if (!before || existsSync(copyPathOf(folder, before))) continue;
    const { id } = fileStateOf(before);
    const blob = entriesOf(oldEntryOf(path))[0]?.id ?? id;
    const how = blob === id ? ['blob'] : ['--filters', `--path=${textOf(path)}`];
    const bytes = await repository.readBytes(['cat-file', ...how, blob]).catch(() => undefined);
    if (bytes && objectHash(algorithm, 'blob', bytes.length).update(bytes).digest('hex') === id) {
      mkdirSync(join(folder, COPIES_FOLDER), { recursive: true });
      writeFileSync(copyPathOf(folder, before), bytes);
    } else lost.push(path);
  }
  return lost;
}
