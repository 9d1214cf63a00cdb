import { chmodSync, constants, copyFileSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { removeEmptyFolder, removeFile } from '@toolyard/host';
import { unsavedAmong } from '../footprint/unsaved.ts';
import type { Layout, Repository } from '../repository/repository.ts';
import { readIndex } from '../state/index-entries.ts';
import { type Change, foldersOf, namesOf } from '../state/values.ts';
import { fileStateOf, shareTime, WorkingTree } from '../state/working-tree.ts';
import { copyPathOf } from './copies.ts';
import type { Snapshot } from './snapshot.ts';

/** Puts files back from a step's copies, and removes those that the step made. */
export async function restoreFiles(
  layout: Layout,
  folder: string,
  changes: Change[],
): Promise<void> {
  const tree = new WorkingTree(layout);
  const present = changes.filter(([path]) => tree.isFile(path));
  // What only goes comes first, since a file may take the place of its folder.
  for (const [path] of present.filter(([, before]) => !before)) {
    removeFile(tree.diskPathOf(path));
    removeEmptyFolders(tree, path);
    await shareTime();
  }
  for (const [path, before] of changes) {
    if (!before) continue;
    const { kind, mode } = fileStateOf(before);
    const [target, copy] = [tree.diskPathOf(path), copyPathOf(folder, before)];
    clear(new WorkingTree(layout), path);
    mkdirSync(tree.diskPathOf(foldersOf(path).at(-1) ?? ''), { recursive: true });
    if (kind === 'link') symlinkSync(readFileSync(copy), target);
    else {
      copyFileSync(copy, target, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
      chmodSync(target, mode);
    }
    await shareTime();
  }
}

/** Restores those of some edited files that git has reset to the version in the index. */
export async function putBack(
  repository: Repository,
  folder: string,
  before: Snapshot,
  paths: string[],
): Promise<void> {
  if (paths.length === 0) return;
  const files = await new WorkingTree(repository.layout).read(paths);
  const changes = paths
    .map((path): Change => [path, before.files.get(path) ?? null, files.get(path) ?? null])
    .filter(([, old, now]) => old !== now);
  const index = (await readIndex(repository)).entries;
  const editedAgain = await unsavedAmong(repository, namesOf(changes), { files, index });
  const reset = changes.filter(([path]) => !editedAgain.includes(path));
  await restoreFiles(repository.layout, folder, reset);
}

/** Removes the file at a path, or a folder that holds only empty folders. */
function clear(tree: WorkingTree, path: string): void {
  if (tree.isFile(path)) removeFile(tree.diskPathOf(path));
  if (!tree.isFolder(path)) return;
  for (const inner of tree.namesIn(path).map((name) => `${path}/${name}`)) {
    if (tree.isFolder(inner)) clear(tree, inner);
  }
  removeEmptyFolder(tree.diskPathOf(path));
}

/** As git does, when it deletes the last file of a folder. */
function removeEmptyFolders(tree: WorkingTree, path: string): void {
  try {
    for (const folder of foldersOf(path).reverse()) removeEmptyFolder(tree.diskPathOf(folder));
  } catch {
    // That folder still holds something.
  }
}
