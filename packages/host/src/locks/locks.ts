import { lstatSync } from 'node:fs';
import { explain, ToolError } from '../errors.ts';
import { overlaps } from '../paths/real-path.ts';
import { Claim } from './claim.ts';

/** Names a temporary path beside another. It is removed afterwards, even after a crash. */
export type Scratch = (beside: string) => string;

interface Turn {
  keys: string[] | 'all';
  done: Promise<unknown>;
}

/** Makes changes to one path, or to a folder and a path in it, take turns. Others run at once. */
export class Locks {
  readonly #folder: string;
  readonly #queue = new Set<Turn>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  hold<T>(
    paths: string[],
    signal: AbortSignal,
    work: (scratch: Scratch) => Promise<T>,
  ): Promise<T> {
    const keys = paths.flatMap(keysOf);
    return this.#enqueue(keys, async () => {
      // The queue orders this process's calls; the claim keeps other processes out.
      await using claim = await Claim.stake(this.#folder, keys, signal).catch(refuseWithoutState);
      return await work((beside) => claim.scratchBeside(beside));
    });
  }

  /** Runs work after all that this process has asked for so far, and before all that it asks later. */
  betweenTurns<T>(work: () => T): Promise<T> {
    return this.#enqueue('all', async () => work());
  }

  #enqueue<T>(keys: Turn['keys'], work: () => Promise<T>): Promise<T> {
    const earlier = [...this.#queue].filter(
      (other) => keys === 'all' || other.keys === 'all' || overlaps(keys, other.keys),
    );
    const done = Promise.allSettled(earlier.map((other) => other.done)).then(work);
    const turn = { keys, done };
    this.#queue.add(turn);
    return done.finally(() => this.#queue.delete(turn));
  }
}

function refuseWithoutState(cause: unknown): never {
  const reason = explain(cause);
  if (!reason) throw cause;
  throw new ToolError(`Nothing was changed, because undo history cannot be kept. ${reason}`, {
    hint: 'Start the server with --state-dir and a folder that it can write.',
    cause,
  });
}

/** One file can have several names: in another letter case, or through a hard link. */
function keysOf(path: string): string[] {
  const name = path.normalize().toLowerCase();
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats?.isFile() && stats.nlink > 1 ? [name, `inode ${stats.dev} ${stats.ino}`] : [name];
}
