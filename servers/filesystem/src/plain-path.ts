import { closeSync, constants, openSync } from 'node:fs';
import { hasEscapes, onDisk } from '@toolyard/host';

/**
 * Lends `work` a path that it can use as it is. Node.js cannot put a name that is not UTF-8 on a
 * command line, but Linux gives every open file and folder a second path.
 */
export async function withPlainPath<T>(
  path: string,
  work: (plain: string) => Promise<T>,
): Promise<T> {
  if (!hasEscapes(path)) return work(path);
  const descriptor = openSync(onDisk(path), constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    return await work(`/proc/${process.pid}/fd/${descriptor}`);
  } finally {
    closeSync(descriptor);
  }
}
