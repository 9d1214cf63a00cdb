import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Claim, errorCode, removeEmptyFolder } from '@toolyard/host';
import { Failure } from '../errors.ts';
import { stateFolder } from '../machine.ts';

/** A client holds its lock for milliseconds, so one this old is of a process that was killed. */
const STALE_MS = 10_000;
const PATIENCE_MS = 45_000;
const RETRY_MS = 10;

/**
 * Does some work while neither another CLI nor the client changes a file. `path` is the client's name
 * for the file, and `target` the real one.
 *
 * Claude Code locks its file by proper-lockfile's rule: whoever makes the folder `PATH.lock` holds it.
 * Under that rule two processes can both take over a stale lock, so CLIs first take turns by a claim.
 */
export async function withLock<T>(
  path: string,
  target: string,
  work: () => Promise<T>,
): Promise<T> {
  const patience = AbortSignal.timeout(PATIENCE_MS);
  await using _claim = await Claim.stake(join(stateFolder(), 'locks'), [target], patience).catch(
    (error) => {
      throw patience.aborted ? new Failure('another toolyard is still changing it') : error;
    },
  );
  const lock = `${path}.lock`;
  let state = take(lock);
  for (; state === 'busy'; state = take(lock)) {
    if (patience.aborted) throw new Failure(`another program holds ${lock}`);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  if (state === 'impossible') return await work();

  const release = (): void => removeEmptyFolder(lock);
  process.on('exit', release);
  try {
    return await work();
  } finally {
    process.off('exit', release);
    release();
  }
}

function take(lock: string): 'taken' | 'busy' | 'impossible' {
  try {
    const held = statSync(lock, { throwIfNoEntry: false });
    if (held?.isDirectory() && Date.now() - held.mtimeMs > STALE_MS) removeEmptyFolder(lock);
    mkdirSync(lock);
    return 'taken';
  } catch (error) {
    if (['EEXIST', 'ENOENT'].includes(errorCode(error) ?? '')) return 'busy';
    // The folder is read-only, so the client cannot lock either. The file may be a link out of it.
    if (['EACCES', 'EROFS'].includes(errorCode(error) ?? '')) return 'impossible';
    throw error;
  }
}
