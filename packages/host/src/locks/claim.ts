import {
  constants,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  utimes,
  writeFileSync,
} from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from '../errors.ts';
import { removeFile, removeTreeAsync } from '../files/entries.ts';
import { statsOf } from '../files/vacancy.ts';
import { overlaps } from '../paths/real-path.ts';
import { isGone } from '../processes/programs.ts';

const RETRY_MS = 5;
const HEARTBEAT_MS = 5000;
/** Frees the claim of a process on another machine, or of one whose id has been given out again. */
const STALE_MS = 30_000;

interface Claimed {
  keys: string[];
  scratch: string[];
}

/**
 * A lock between processes. Each writes a file that names its paths, and then goes ahead if no
 * other file names them. No file is ever taken over, so a crash cannot leave two holders.
 * @example
 * ```ts
 * await using claim = await Claim.stake('/var/lib/notes/locks', ['/srv/a.txt'], context.signal);
 * ```
 */
export class Claim implements AsyncDisposable {
  readonly #folder: string;
  readonly #id = `${Date.now()}-${Math.random().toString(36).slice(2, 10)}`;
  readonly #name = `${this.#id}_${process.pid}_${encodeURIComponent(hostname())}`;
  readonly #file: string;
  readonly #claimed: Claimed;
  readonly #heartbeat: NodeJS.Timeout;

  private constructor(folder: string, keys: string[]) {
    this.#folder = folder;
    this.#file = join(folder, this.#name);
    this.#claimed = { keys, scratch: [] };
    const beat = (): void => utimes(this.#file, new Date(), new Date(), () => {});
    this.#heartbeat = setInterval(beat, HEARTBEAT_MS).unref();
  }

  static async stake(folder: string, keys: string[], signal: AbortSignal): Promise<Claim> {
    signal.throwIfAborted();
    const claim = new Claim(folder, keys);
    try {
      await claim.#acquire(signal);
      return claim;
    } catch (error) {
      await claim[Symbol.asyncDispose]();
      throw error;
    }
  }

  scratchBeside(path: string): string {
    const scratch = join(
      dirname(path),
      `.toolyard-${this.#id}-${this.#claimed.scratch.length}.tmp`,
    );
    this.#claimed.scratch.push(scratch);
    this.#write();
    return scratch;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    clearInterval(this.#heartbeat);
    await clear(this.#file, this.#claimed.scratch);
  }

  async #acquire(signal: AbortSignal): Promise<void> {
    for (;;) {
      this.#write();
      const rivals = await this.#rivals();
      if (rivals.length === 0) return;
      // The younger claim steps back, so two cannot wait for each other.
      if (rivals.some((name) => name < this.#name)) removeFile(this.#file);
      await sleep(RETRY_MS, undefined, { signal });
    }
  }

  #write(): void {
    try {
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      // It only grows, and ext4 sends a file to the disk at once if it was emptied first.
      const flag = constants.O_WRONLY | constants.O_CREAT;
      writeFileSync(this.#file, JSON.stringify(this.#claimed), { flag: flag as never });
    } catch (cause) {
      // An empty claim covers every path, and deleting must work when the disk is full.
      if (errorCode(cause) !== 'ENOSPC') throw cause;
    }
  }

  async #rivals(): Promise<string[]> {
    const rivals: string[] = [];
    for (const name of readdirSync(this.#folder)) {
      if (name === this.#name) continue;
      const file = join(this.#folder, name);
      const touched = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
      if (touched === undefined) continue;
      const claimed = readClaimed(file);
      if (hasEnded(name)) await clear(file, claimed?.scratch ?? []);
      else if (Date.now() - touched > STALE_MS) await clear(file, []);
      else if (!claimed || overlaps(claimed.keys, this.#claimed.keys)) rivals.push(name);
    }
    return rivals;
  }
}

function readClaimed(file: string): Claimed | undefined {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return undefined; // Being written just now.
  }
}

function hasEnded(claimName: string): boolean {
  const [, pid, ...host] = claimName.split('_');
  return host.join('_') === encodeURIComponent(hostname()) && isGone(Number(pid));
}

/** Tidying must not turn a change that was made into an error. */
async function clear(claimFile: string, scratch: string[]): Promise<void> {
  try {
    await Promise.allSettled(scratch.filter(statsOf).map(removeTreeAsync));
    removeFile(claimFile);
  } catch {
    // A claim that stays goes stale by itself.
  }
}
