import { lstatSync } from 'node:fs';
import { onDisk } from '../paths/byte-names.ts';

/**
 * The same for all hard links to a file, and for no other. The `ino` of usual stats will not do: on
 * Windows it can be too large for a number, so that files made one after another share it.
 */
export function identityOf(path: string): string {
  const { dev, ino } = lstatSync(onDisk(path), { bigint: true });
  return `${dev} ${ino}`;
}
