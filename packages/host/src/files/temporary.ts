import { mkdirSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isGone } from '../processes/programs.ts';
import { removeFile } from './entries.ts';

/**
 * Lends `work` a free name beside `path`, for a file that it will rename to `path`. Whatever is left
 * under that name is removed afterwards or, if the process is killed, by the next one that comes here.
 * A process may use one such name for a path at a time.
 */
export async function withTemporary<T>(
  path: string,
  work: (temporary: string) => T | Promise<T>,
): Promise<T> {
  const folder = dirname(path);
  const prefix = `.${basename(path)}.toolyard-`;
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder).filter((name) => name.startsWith(prefix))) {
    const pid = Number(name.slice(prefix.length));
    if (pid === process.pid || isGone(pid)) removeFile(join(folder, name));
  }
  const temporary = join(folder, prefix + process.pid);
  const remove = (): void => removeFile(temporary);
  process.on('exit', remove);
  try {
    return await work(temporary);
  } finally {
    process.off('exit', remove);
    remove();
  }
}
