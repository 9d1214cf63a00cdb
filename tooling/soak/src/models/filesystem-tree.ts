import {
  chmodSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type { Random } from '../random.ts';

export const NAMES = ['a', 'b', 'twin', 'link', 'run.sh', 'd', 'd/x', 'd/y', 'e', 'e/x', 'e/f/g'];

/** Every name in a tree, with its type, mode and content. */
export type Snapshot = Record<string, string>;

export function snapshotOf(root: string, relative = ''): Snapshot {
  const snapshot: Snapshot = {};
  for (const entry of readdirSync(join(root, relative), { withFileTypes: true })) {
    const name = join(relative, entry.name);
    const path = join(root, name);
    if (entry.isDirectory()) Object.assign(snapshot, { [name]: 'folder' }, snapshotOf(root, name));
    else if (entry.isSymbolicLink()) snapshot[name] = `link ${readlinkSync(path)}`;
    else
      snapshot[name] = `file ${lstatSync(path).mode.toString(8)} ${readFileSync(path, 'latin1')}`;
  }
  return snapshot;
}

export function plantTree(root: string): void {
  mkdirSync(join(root, 'd'), { recursive: true });
  writeFileSync(join(root, 'a'), 'first one\r\n');
  writeFileSync(join(root, 'd/x'), 'second one\n');
  writeFileSync(join(root, 'run.sh'), 'third one');
  chmodSync(join(root, 'run.sh'), 0o751);
  linkSync(join(root, 'a'), join(root, 'twin'));
  symlinkSync('d/x', join(root, 'link'));
}

/** Changes the tree as another program would. Returns what takes that back, if it changed anything. */
export function changeFromOutside(
  root: string,
  aside: string,
  text: string,
  random: Random,
): (() => void) | undefined {
  const snapshot = snapshotOf(root);
  const name = random.pick(NAMES);
  const path = join(root, name);
  if (name.includes('/') && snapshot[dirname(name)] !== 'folder') return undefined;

  if (snapshot[name]?.startsWith('file') && random.chance(0.6)) {
    const old = readFileSync(path);
    writeFileSync(path, random.chance(0.5) ? text : Buffer.concat([old, Buffer.from(text)]));
    return () => writeFileSync(path, old);
  }
  if (snapshot[name]) renameSync(path, aside);
  random.pick([
    (): void => writeFileSync(path, text),
    (): void => mkdirSync(path),
    (): void => symlinkSync(random.pick(['a', 'd', 'b']), path),
    (): void => {},
  ])();
  return () => {
    rmSync(path, { recursive: true, force: true });
    if (snapshot[name]) renameSync(aside, path);
  };
}
