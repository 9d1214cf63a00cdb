import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { errorCode, formatSize } from '@toolyard/host';
import { ToolError } from '@toolyard/kit';
import type { About, Step } from './step.ts';
import { type StepName, StepNames } from './step-names.ts';

const FORMAT_FOLDER = 'undo-v1';
const MAX_STEPS = 2000;
/** Old steps go several at a time, since the folder is listed again after each pruning. */
const SPARE_STEPS = 20;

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
  readonly #names: StepNames;

  constructor(stateFolder: string, caps: Caps) {
    this.#folder = join(stateFolder, FORMAT_FOLDER);
    this.#caps = caps;
    this.#names = new StepNames(this.#folder);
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
    const names = this.#names.add(bytes);
    const stored = this.#stored(names[0].name, step);
    try {
      writeFileSync(stored.record, JSON.stringify(step));
      await change(stored);
    } catch (error) {
      // If the file was left half written, this step is the only way back.
      if (!existsSync(stored.after)) await this.forget(stored);
      throw error;
    }
    await this.#prune(names);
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
    for (const { name, time } of this.#names.list()) {
      if (time < Date.now() - this.#caps.maxAgeMs) return;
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

  /** The first is the new step, which stays. */
  async #prune(names: StepName[]): Promise<void> {
    const oldest = Date.now() - this.#caps.maxAgeMs;
    const most = names.length > MAX_STEPS + SPARE_STEPS ? MAX_STEPS : Infinity;
    let total = 0;
    for (const [index, { name, time, bytes }] of names.entries()) {
      total += bytes;
      if (index > 0 && (total > this.#caps.maxBytes || index >= most || time < oldest))
        await this.forget({ folder: join(this.#folder, name) });
    }
  }

  #stored(name: string, step: Step): StoredStep {
    const folder = join(this.#folder, name);
    const [record, before, after] = ['step.json', 'before', 'after'].map((file) =>
      join(folder, file),
    );
    return { step, folder, record, before, after } as StoredStep;
  }
}

function readStep(file: string): Step | undefined {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return undefined; // The process died before the change began.
  }
}
