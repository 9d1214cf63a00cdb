import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isGone, removeFile, removeTreeAsync, statsOf } from '@toolyard/host';
import type { Detail, Step } from './step.ts';
import { type StepFolder, StepFolders } from './step-folders.ts';

const FORMAT_FOLDER = 'undo-v1';
export const RECORD_FILE = 'step.json';
const MAX_STEPS = 10_000;
/** Old steps go several at a time, since the folder is listed again after each pruning. */
const SPARE_STEPS = 100;
const ID_LENGTH = 7;
/** No call lasts longer, so the process id of an older pending step has been given out again. */
const LONGEST_CALL_MS = 24 * 60 * 60 * 1000;

export interface Caps {
  maxBytes: number;
  maxAgeMs: number;
}

/** One server's steps on the disk: a folder for each, shared by all of the user's processes. */
export class Store<Own extends Detail> {
  readonly #caps: Caps;
  readonly #server: string;
  readonly #folders: StepFolders;
  /** Holds the time of the newest step that was pruned. */
  readonly #prunedFile: string;
  readonly #ownUnderWay = new Set<string>();
  /** A finished step never changes, so it is read once. */
  readonly #finished = new Map<string, Step<Own>>();

  constructor(server: string, serverFolder: string, caps: Caps) {
    this.#caps = caps;
    this.#server = server;
    this.#prunedFile = join(serverFolder, 'pruned-until');
    this.#folders = new StepFolders(join(serverFolder, FORMAT_FOLDER));
  }

  /** One step may take a quarter of the history, so that it cannot push out all the others. */
  get maxStepBytes(): number {
    return Math.floor(this.#caps.maxBytes / 4);
  }

  /** The time of the newest step that was pruned, or 0. */
  get prunedUntil(): number {
    return statsOf(this.#prunedFile) ? Number(readFileSync(this.#prunedFile, 'utf8')) : 0;
  }

  /** Newest first. */
  *steps(): Generator<Step<Own>> {
    const entries = this.#folders.list();
    if (this.#finished.size > 2 * entries.length) this.#finished.clear();
    for (const entry of entries) {
      if (entry.time < Date.now() - this.#caps.maxAgeMs) return;
      const step = this.#finished.get(entry.name) ?? this.#read(entry);
      if (step) yield step;
    }
  }

  /** The server's first letter, then time and process scrambled, so that a typo names no other step. */
  idOf({ time, pid }: StepFolder): string {
    const mixed = BigInt(time) * 48_431_716_939n + BigInt(pid) * 29_932_447_159n;
    return this.#server[0] + mixed.toString(36).slice(-ID_LENGTH);
  }

  start(bytes: number): { entry: StepFolder; folder: string } {
    const entry = this.#folders.add(bytes);
    this.#ownUnderWay.add(entry.name);
    return { entry, folder: this.#folders.pathOf(entry) };
  }

  async finish(entry: StepFolder, bytes: number, { prune }: { prune: boolean }): Promise<void> {
    try {
      const entries = this.#folders.finish(entry, bytes);
      if (prune) await this.#prune(entries, entry.time);
    } catch {
      // The change has been made, so this is no failure of the call. The step counts as interrupted.
    } finally {
      this.leave(entry);
    }
  }

  /** Stops working on a step. If it was not finished, it stays as an interrupted one. */
  leave({ name }: StepFolder): void {
    this.#ownUnderWay.delete(name);
  }

  /** The record goes first, so that a step is never seen with part of its content. */
  async remove(folder: string): Promise<void> {
    try {
      removeFile(join(folder, RECORD_FILE));
      await removeTreeAsync(folder);
    } catch {
      // What is left is tried again at the next pruning, and is no reason to fail a call.
    }
    this.#folders.forgetListing();
  }

  #read(entry: StepFolder): Step<Own> | undefined {
    const folder = this.#folders.pathOf(entry);
    const record = readRecord<Own>(folder);
    if (!record) return undefined;
    const state = this.#stateOf(entry);
    const step = { id: this.idOf(entry), time: entry.time, folder, state, record };
    if (state === 'finished') this.#finished.set(entry.name, step);
    return step;
  }

  #stateOf({ isPending, name, pid, time }: StepFolder): Step['state'] {
    if (!isPending) return 'finished';
    const isAlive =
      pid === process.pid
        ? this.#ownUnderWay.has(name)
        : !isGone(pid) && Date.now() - time < LONGEST_CALL_MS;
    return isAlive ? 'under way' : 'interrupted';
  }

  async #prune(entries: StepFolder[], keptTime: number): Promise<void> {
    const oldest = Date.now() - this.#caps.maxAgeMs;
    const most = entries.length > MAX_STEPS + SPARE_STEPS ? MAX_STEPS : Infinity;
    const { maxStepBytes } = this;
    let total = 0;
    const pruned = entries.filter((entry, index) => {
      // An undo may keep more than a step's share, and must not push out all the others for it.
      total += Math.min(entry.bytes, maxStepBytes);
      const isPastCap = total > this.#caps.maxBytes || index >= most || entry.time < oldest;
      return isPastCap && entry.time < keptTime && this.#stateOf(entry) !== 'under way';
    });
    for (const entry of pruned) await this.remove(this.#folders.pathOf(entry));
    if (pruned[0]) writeFileSync(this.#prunedFile, `${Math.max(pruned[0].time, this.prunedUntil)}`);
  }
}

function readRecord<Own extends Detail>(folder: string): Step<Own>['record'] | undefined {
  try {
    const record = JSON.parse(readFileSync(join(folder, RECORD_FILE), 'utf8'));
    return typeof record.path === 'string' ? record : undefined;
  } catch {
    return undefined; // The process died before the change began.
  }
}
