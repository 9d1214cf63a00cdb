import { lstatSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { namesIn, onDisk } from './byte-names.ts';

/**
 * An existing path, in the letter case that the disk holds. Linux gives a real path back as it was
 * written, also on a disk that ignores case: Windows' under WSL, a Mac's in Docker, a USB stick.
 * Rules, locks and history all compare paths, so each file must have one.
 */
export function inDiskCase(path: string): string {
  const [folder, name] = [dirname(path), basename(path)];
  if (folder === path) return path;
  const letter = (/[a-z]/i.exec(name) ?? /[\p{Lu}\p{Ll}]/u.exec(name))?.[0];
  if (!letter) return join(inDiskCase(folder), name);
  const other = letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase();
  try {
    const twin = join(folder, name.replace(letter, other));
    if (!lstatSync(onDisk(twin), { throwIfNoEntry: false })) return path;
    const names = namesIn(folder);
    const held = names.includes(name) ? name : names.find((one) => folded(one) === folded(name));
    return join(inDiskCase(folder), held ?? name);
  } catch {
    return join(inDiskCase(folder), name); // The folder may be entered, but not listed.
  }
}

function folded(name: string): string {
  return name.normalize().toUpperCase();
}
