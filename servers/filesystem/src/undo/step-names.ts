import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** A step's folder is called TIME-PID-BYTES, so that one listing is enough to order and prune. */
const STEP_NAME = /^\d{15}-\d+-\d+$/;
/** Another process's change can hide behind one of ours, so the folder is listed now and then anyway. */
const MAX_REUSES = 50;

export interface StepName {
  name: string;
  time: number;
  bytes: number;
}

/** The steps in the store's folder, newest first. Listing a full one takes longer than a write does. */
export class StepNames {
  readonly #folder: string;
  #known: { names: StepName[]; stamp: string } | undefined;
  #reuses = 0;

  constructor(folder: string) {
    this.#folder = folder;
  }

  list(): StepName[] {
    if (!existsSync(this.#folder)) return [];
    return readdirSync(this.#folder)
      .filter((name) => STEP_NAME.test(name))
      .sort()
      .reverse()
      .map((name) => {
        const [time, , bytes] = name.split('-');
        return { name, time: Number(time), bytes: Number(bytes) };
      });
  }

  /** Makes the folder of a new step. Returns all the steps, that one first. */
  add(bytes: number): [StepName, ...StepName[]] {
    const known = this.#known;
    const isFresh = known?.stamp === this.#stamp() && ++this.#reuses % MAX_REUSES !== 0;
    const older = isFresh ? known.names : this.list();
    // Never earlier than the newest step, even if the clock has been set back.
    const time = Math.max(Date.now(), (older[0]?.time ?? 0) + 1);
    const name = `${String(time).padStart(15, '0')}-${process.pid}-${bytes}`;
    mkdirSync(join(this.#folder, name), { recursive: true, mode: 0o700 });
    const names: [StepName, ...StepName[]] = [{ name, time, bytes }, ...older];
    this.#known = { names, stamp: this.#stamp() };
    return names;
  }

  #stamp(): string {
    const stats = statSync(this.#folder, { throwIfNoEntry: false });
    return `${stats?.mtimeMs} ${stats?.nlink}`;
  }
}
