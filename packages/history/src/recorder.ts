import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatSize, rename, ToolError } from '@toolyard/host';
import type { Detail, Origin } from './step.ts';
import { RECORD_FILE, type Store } from './store.ts';

/** A step that has been written down, and whose change is being made. */
export interface Draft<Own extends Detail> {
  readonly id: string;
  /** Save here whatever reverting will need. The folder gets another name when the step ends. */
  readonly folder: string;
  /** The size of what is saved, which counts towards the cap. Set it once it is known. */
  bytes: number;
  /** Set it while a failure would leave the change half made. The step then stays, as interrupted. */
  keepOnError: boolean;
  /** Set it if nothing changed after all. No step is then kept. */
  isEmpty: boolean;
  /** Replaces what was written down, in one move. */
  update(detail: Own): void;
}

/** What a change is made through, so that it becomes a step. */
export interface Recorder<Own extends Detail> {
  /** The most that one step may save. */
  readonly maxStepBytes: number;
  /** `skipArgument` is the tool's argument that makes the change without keeping a copy. */
  assertFits(what: string, bytes: number, skipArgument: string): void;
  /** Writes the step down first, so that a crash cannot leave a change that has no record. */
  record<Result>(
    detail: Own,
    bytes: number,
    change: (draft: Draft<Own>) => Promise<Result>,
  ): Promise<Result>;
}

/** Adds steps to a history, in one author's name. */
export class StoreRecorder<Own extends Detail> implements Recorder<Own> {
  readonly #store: Store<Own>;
  readonly #origin: Origin;

  constructor(store: Store<Own>, origin: Origin) {
    this.#store = store;
    this.#origin = origin;
  }

  get maxStepBytes(): number {
    // An undo has no way to skip its own step, and must not be refused for that step's size.
    return this.#origin.reverses ? Infinity : this.#store.maxStepBytes;
  }

  assertFits(what: string, bytes: number, skipArgument: string): void {
    if (bytes <= this.maxStepBytes) return;
    throw new ToolError(
      `${what} has ${formatSize(bytes)}, and undo can keep ${formatSize(this.maxStepBytes)}. Nothing was changed.`,
      { hint: `If the user accepts that it cannot be undone, set ${skipArgument}=true.` },
    );
  }

  async record<Result>(
    detail: Own,
    bytes: number,
    change: (draft: Draft<Own>) => Promise<Result>,
  ): Promise<Result> {
    const store = this.#store;
    const { entry, folder } = store.start(bytes);
    const file = join(folder, RECORD_FILE);
    const asJson = (own: Own): string => JSON.stringify({ ...own, ...this.#origin });
    const draft: Draft<Own> = {
      id: store.idOf(entry),
      folder,
      bytes,
      keepOnError: false,
      isEmpty: false,
      update(own) {
        writeFileSync(`${file}.new`, asJson(own));
        rename(`${file}.new`, file);
      },
    };
    try {
      writeFileSync(file, asJson(detail));
      const result = await change(draft);
      // An undo prunes nothing, since the oldest steps may be the next to be undone.
      const prune = !this.#origin.reverses;
      await (draft.isEmpty ? store.remove(folder) : store.finish(entry, draft.bytes, { prune }));
      return result;
    } catch (error) {
      if (!draft.keepOnError) await store.remove(folder);
      throw error;
    } finally {
      store.leave(entry);
    }
  }
}
