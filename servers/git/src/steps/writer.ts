import { existsSync } from 'node:fs';
import type { Author, History } from '@toolyard/history';
import { explain, ToolError } from '@toolyard/host';
import type { Footprint } from '../footprint/footprint.ts';
import { overwriteRefusal } from '../footprint/risks.ts';
import type { Repository } from '../repository/repository.ts';
import { namesOf } from '../state/values.ts';
import { noteConfig } from './init.ts';
import { planStep } from './plan.ts';
import { detailOf, recordChange } from './record.ts';
import { putBack } from './restore-files.ts';
import { revertStep } from './revert.ts';
import { describeStep, type GitDetail, hasChanges } from './step.ts';

/** An operation stopped where it is meant to, as at a conflict. What it did so far stays. */
export class Stopped extends ToolError {}

/** Makes one caller's changes to a repository, each as a step. Use it only within `inTurn`. */
export class Writer {
  readonly repository: Repository;
  readonly #history: History<GitDetail>;
  readonly #author: Author;

  constructor(repository: Repository, history: History<GitDetail>, author: Author) {
    this.repository = repository;
    this.#history = history;
    this.#author = author;
  }

  /**
   * Saves all in the footprint, or refuses, and then runs `change`. If that fails or is cancelled
   * after touching files, the repository is put back as it was.
   */
  async step<Result>(
    summary: string,
    footprint: Footprint,
    change: () => Promise<Result>,
  ): Promise<Result> {
    const plan = await planStep(this.repository, summary, footprint);
    const steady = this.repository.uncancellable();
    let result!: Promise<Result>;
    let failure: unknown;
    const recorder = this.#history.by(this.#author);
    const { id, changes } = await recordChange(this.repository, recorder, plan, async (draft) => {
      result = change();
      await result.catch((error) => {
        failure = error;
      });
      await putBack(steady, draft.folder, plan.before, footprint.files?.spares ?? []);
    });
    if (!footprint.files || !hasChanges(changes)) return result;

    const lost = namesOf(changes.files).filter((path) => plan.hidden.has(path));
    if (lost.length === 0 && (!failure || failure instanceof Stopped)) return result;
    const reason = lost.length > 0 ? overwriteRefusal(lost) : failure;
    await this.#rollBack(id).catch((cause) => {
      const why = explain(cause) ?? (cause as Error).message;
      throw new ToolError(`Part of ${summary} was done, and could not be taken back: ${why}`, {
        hint: 'git_undo tries again.',
        cause: reason,
      });
    });
    throw reason;
  }

  /** Lists a push, though nothing can take it back. */
  push<Result>(summary: string, send: () => Promise<Result>): Promise<Result> {
    const detail = { ...detailOf(this.repository, summary), kind: 'push' as const };
    return this.#history.by(this.#author).record(detail, 0, async (draft) => {
      try {
        return await send();
      } finally {
        // A push that was cancelled may have arrived all the same.
        draft.keepOnError = this.repository.signal.aborted;
      }
    });
  }

  /** Records the making of the `.git` folder. */
  init(make: () => Promise<unknown>): Promise<void> {
    const detail = { ...detailOf(this.repository, 'the init'), kind: 'init' as const };
    return this.#history.by(this.#author).record(detail, 0, async (draft) => {
      try {
        await make();
      } finally {
        draft.keepOnError = existsSync(detail.layout.gitDir);
      }
      noteConfig(this.repository, draft.folder);
    });
  }

  /** As an undo of its own, so that an edit made in the meantime is saved too. */
  async #rollBack(id: string): Promise<void> {
    const history = this.#history;
    for (const step of history.steps()) {
      if (step.id !== id) continue;
      const change = describeStep(step.record);
      const recorder = history.by(this.#author, { direction: 'undo', id, summary: change });
      const undoId = await revertStep(this.repository.uncancellable(), step, recorder, history);
      // A redo with no id must not bring the half-made change back.
      if (undoId) history.passedOver.add(undoId);
      return;
    }
  }
}
