import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { rename } from '@toolyard/host';

/** A step's folder is called TIME-PID-BYTES, so that one listing is enough to order and prune. */
const FOLDER_NAME = /^\d{15}-\d+-\d+(\.pending)?$/;
const PENDING = '.pending';
/** Another process's change can hide behind one of ours, so the folder is listed now and then anyway. */
const MAX_REUSES = 50;

export interface StepFolder {
  name: string;
  time: number;
  pid: number;
  bytes: number;
  /** Its change has not been seen through. */
  isPending: boolean;
}

/** The folders of a history's steps, newest first. Listing them all takes longer than a write does. */
export class StepFolders {
  readonly #root: string;
  #known: { folders: StepFolder[]; stamp: string } | undefined;
  #reuses = 0;

  constructor(root: string) {
    this.#root = root;
  }

  pathOf({ name }: StepFolder): string {
    return join(this.#root, name);
  }

  list(): StepFolder[] {
    if (!statSync(this.#root, { throwIfNoEntry: false })) return [];
    return readdirSync(this.#root)
      .filter((name) => FOLDER_NAME.test(name))
      .sort()
      .reverse()
      .map(parse);
  }

  /** Makes the folder of a new step. */
  add(bytes: number): StepFolder {
    const older = this.#recent();
    // Never earlier than the newest step, even if the clock has been set back.
    const time = Math.max(Date.now(), (older[0]?.time ?? 0) + 1);
    const folder = parse(nameOf(time, bytes) + PENDING);
    mkdirSync(this.pathOf(folder), { recursive: true, mode: 0o700 });
    this.#remember([folder, ...older]);
    return folder;
  }

  /** Marks a step as finished, with its final size. Returns all the steps. */
  finish(pending: StepFolder, bytes: number): StepFolder[] {
    const before = this.#recent();
    const finished = parse(nameOf(pending.time, bytes));
    rename(this.pathOf(pending), this.pathOf(finished));
    return this.#remember(before.map((one) => (one.name === pending.name ? finished : one)));
  }

  /** Call after removing a folder: the stamp of the root is too coarse to show every change. */
  forgetListing(): void {
    this.#known = undefined;
  }

  #recent(): StepFolder[] {
    const known = this.#known;
    const isFresh = known?.stamp === this.#stamp() && ++this.#reuses % MAX_REUSES !== 0;
    return isFresh ? known.folders : this.list();
  }

  #remember(folders: StepFolder[]): StepFolder[] {
    this.#known = { folders, stamp: this.#stamp() };
    return folders;
  }

  #stamp(): string {
    const stats = statSync(this.#root, { throwIfNoEntry: false });
    return `${stats?.mtimeMs} ${stats?.nlink}`;
  }
}

function nameOf(time: number, bytes: number): string {
  return `${String(time).padStart(15, '0')}-${process.pid}-${Math.ceil(bytes)}`;
}

function parse(name: string): StepFolder {
  const [time = 0, pid = 0, bytes = 0] = name.split('-').map((part) => Number.parseInt(part, 10));
  return { name, time, pid, bytes, isPending: name.endsWith(PENDING) };
}
