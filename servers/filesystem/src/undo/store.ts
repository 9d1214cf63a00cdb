import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { errorCode, ToolError } from '@toolyard/kit';
import { formatSize } from '../format.ts';
import type { About, Step } from './step.ts';

const FORMAT_FOLDER = 'undo-v1';
const MAX_STEPS = 2000;
/** A step's folder is called TIME-PID-BYTES, so that one listing is enough to order and prune. */
const STEP_NAME = /^(\d{15})-\d+-(\d+)$/;

export interface StoredStep {
  step: Step;
  folder: string;
  /** `step.json` */
  record: string;
  /** The old content of a file, or a deleted tree. */
  before: string;
  /** The new content, only while it is being written in place. */
  after: string;
}

interface Caps {
  maxBytes: number;
  maxAgeMs: number;
}

/** The history of changes: a folder per step, shared by all of a user's server processes. */
export class UndoStore {
  readonly #folder: string;
  readonly #caps: Caps;

  constructor(stateFolder: string, caps: Caps) {
    this.#folder = join(stateFolder, FORMAT_FOLDER);
    this.#caps = caps;
  }

  /** One step may take a quarter of the store, so that it cannot push out all the others. */
  assertFits(path: string, bytes: number): void {
    const limit = Math.floor(this.#caps.maxBytes / 4);
    if (bytes <= limit) return;
    throw new ToolError(
      `${path} has ${formatSize(bytes)}, and undo can keep ${formatSize(limit)}. Nothing was changed.`,
      { hint: 'If the user accepts that it cannot be undone, set skipUndo=true.' },
    );
  }

  /** Writes the step down first, so that a crash cannot leave a change that has no record. */
  async record(
    step: Step,
    bytes: number,
    change: (stored: StoredStep) => Promise<void>,
  ): Promise<void> {
    const names = this.#names();
    // Never earlier than the newest step, even if the clock has been set back.
    const time = Math.max(Date.now(), timeOf(names[0] ?? '') + 1);
    const name = `${String(time).padStart(15, '0')}-${process.pid}-${bytes}`;
    const stored = this.#stored(name, step);
    try {
      mkdirSync(stored.folder, { recursive: true, mode: 0o700 });
      writeFileSync(stored.record, JSON.stringify(step));
      await change(stored);
    } catch (error) {
      // If the file was left half written, this step is the only way back.
      if (!existsSync(stored.after)) await this.forget(stored);
      throw error;
    }
    await this.#prune(names, bytes);
  }

  /** Marks a change that kept no copy, so that undo stops there and does not reach past it unasked. */
  async recordPermanent(about: About, change: () => Promise<void>): Promise<void> {
    await change();
    await this.record({ kind: 'permanent', ...about }, 0, async () => {}).catch((error) => {
      if (errorCode(error) !== 'ENOSPC') throw error;
    });
  }

  /** Newest first. */
  *steps(): Generator<StoredStep> {
    for (const name of this.#names()) {
      if (this.#isExpired(name)) return;
      const step = readStep(join(this.#folder, name, 'step.json'));
      if (step) yield this.#stored(name, step);
    }
  }

  /** The record goes first, so that a step is never seen with part of its content. */
  async forget({ folder }: Pick<StoredStep, 'folder'>): Promise<void> {
    try {
      rmSync(join(folder, 'step.json'), { force: true });
      await rm(folder, { recursive: true, force: true });
    } catch {
      // What is left is tried again at the next pruning, and is no reason to fail a call.
    }
  }

  async #prune(olderNames: string[], newBytes: number): Promise<void> {
    let total = newBytes;
    for (const [index, name] of olderNames.entries()) {
      total += Number(name.slice(name.lastIndexOf('-') + 1));
      if (total > this.#caps.maxBytes || index + 1 >= MAX_STEPS || this.#isExpired(name)) {
        await this.forget({ folder: join(this.#folder, name) });
      }
    }
  }

  #isExpired(name: string): boolean {
    return timeOf(name) < Date.now() - this.#caps.maxAgeMs;
  }

  #names(): string[] {
    if (!existsSync(this.#folder)) return [];
    return readdirSync(this.#folder)
      .filter((name) => STEP_NAME.test(name))
      .sort()
      .reverse();
  }

  #stored(name: string, step: Step): StoredStep {
    const folder = join(this.#folder, name);
    const [record, before, after] = ['step.json', 'before', 'after'].map((file) =>
      join(folder, file),
    );
    return { step, folder, record, before, after } as StoredStep;
  }
}

function timeOf(name: string): number {
  return Number(name.slice(0, 15));
}

function readStep(file: string): Step | undefined {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return undefined; // The process died before the change began.
  }
}
