import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Draft, Recorder } from '@toolyard/history';
import { removeTree, rename, statsOf } from '@toolyard/host';
import type { FileStep } from '../undo/step.ts';

const PART_FILE = 'part.json';

/** One change within a batch. Its folder holds what a step of that kind would. */
export interface Part {
  record: FileStep;
  folder: string;
}

function isPart(batchFolder: string, name: string): boolean {
  return /^\d+$/.test(name) && statsOf(join(batchFolder, name, PART_FILE)) !== undefined;
}

export function hasParts(batchFolder: string): boolean {
  return readdirSync(batchFolder).some((name) => isPart(batchFolder, name));
}

/** The parts that a batch's folder holds, first to last. */
export function partsIn(batchFolder: string): Part[] {
  return readdirSync(batchFolder)
    .filter((name) => isPart(batchFolder, name))
    .sort((a, b) => Number(a) - Number(b))
    .map((name) => join(batchFolder, name))
    .map((folder) => ({
      folder,
      record: JSON.parse(readFileSync(join(folder, PART_FILE), 'utf8')),
    }));
}

/** Records each change as a part of one step, so that any single change can be used in a batch. */
export class PartRecorder implements Recorder<FileStep> {
  readonly #batch: Draft<FileStep>;
  readonly #maxBytes: number;
  #count = 0;

  constructor(batch: Draft<FileStep>, maxBytes: number) {
    this.#batch = batch;
    this.#maxBytes = maxBytes;
  }

  get maxStepBytes(): number {
    return Math.max(0, this.#maxBytes - this.#batch.bytes);
  }

  /** A batch is measured as a whole, before it starts. */
  assertFits(): void {}

  async record<Result>(
    detail: FileStep,
    bytes: number,
    change: (draft: Draft<FileStep>) => Promise<Result>,
  ): Promise<Result> {
    const folder = join(this.#batch.folder, String(this.#count++));
    const file = join(folder, PART_FILE);
    const update = (own: FileStep): void => {
      writeFileSync(`${file}.new`, JSON.stringify(own));
      rename(`${file}.new`, file);
    };
    const draft = { id: this.#batch.id, folder, bytes, keepOnError: false, isEmpty: false, update };
    mkdirSync(folder);
    try {
      update(detail);
      const result = await change(draft);
      this.#batch.bytes += draft.bytes;
      return result;
    } catch (error) {
      if (!draft.keepOnError) removeTree(folder);
      throw error;
    }
  }
}
