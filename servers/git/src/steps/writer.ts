import { existsSync } from 'node:fs';
import type { Author, Draft, History, Step } from '@toolyard/history';
import { explain, ToolError } from '@toolyard/host';
import type { Footprint } from '../footprint/footprint.ts';
import type { Repository } from '../repository/repository.ts';
import { noteConfig } from './init.ts';
import { planStep } from './plan.ts';
import { detailOf, recordApart, recordChange } from './record.ts';
import { putBack } from './restore-files.ts';
import { revertStep } from './revert.ts';
import { besideTheOperation, isTakenBack, objectionTo, splitFailure } from './review.ts';
import { Smuggled } from './smuggled.ts';
import { type Changes, describeStep, type GitDetail, hasChanges } from './step.ts';
import { subjectsOf } from './subjects.ts';

const BY_OTHERS = 'Changed meanwhile by a hook or another program';
const undoOf = (id: string): string => `git_undo {id: "${id}"}`;

/** An operation stopped where it is meant to, as at a conflict. What it did so far stays. */
export class Stopped extends ToolError {}

/** Makes one caller's changes to a repository, each as a step. Use it only within `inTurn`. */
export class Writer {
  readonly repository: Repository;
  /** What the caller must be told beside the answer, or beside the error. */
  readonly remarks: string[] = [];
  readonly #history: History<GitDetail>;
  readonly #author: Author;

  constructor(repository: Repository, history: History<GitDetail>, author: Author) {
    this.repository = repository;
    this.#history = history;
    this.#author = author;
  }

  /**
   * Saves all in the footprint, or refuses, and then runs `change`. If that fails or is cancelled
   * after touching files, what it did is put back.
   */
  async step<Result>(
    summary: string,
    footprint: Footprint,
    change: () => Promise<Result>,
  ): Promise<Result> {
    const { repository } = this;
    const steady = repository.uncancellable();
    const recorder = this.#history.by(this.#author);
    const plan = await planStep(repository, summary, footprint, recorder.maxStepBytes);
    let result!: Promise<Result>;
    let failure: unknown;
    let goesBack = false;

    const run = async (draft: Draft<GitDetail>): Promise<void> => {
      result = change();
      await result.catch((error) => {
        if (!(error instanceof Stopped)) failure = error;
      });
      await putBack(steady, draft.folder, plan.before, footprint.files?.spares ?? []);
    };
    const review = async (changes: Changes, draft: Draft<GitDetail>): Promise<Changes> => {
      if (!hasChanges(changes)) return changes;
      const objection = await objectionTo(steady, changes, plan, footprint);
      failure = objection ?? failure;
      if (!failure) return changes;
      draft.update(detailOf(repository, `the failed attempt at ${summary}`));
      goesBack = objection !== undefined || isTakenBack(changes, plan, footprint);
      if (!goesBack) return changes;
      const { own, foreign } = await splitFailure(repository, changes, plan, footprint);
      if (hasChanges(foreign)) await this.#keepApart(summary, foreign, draft.folder);
      return own;
    };
    const { id, changes } = await recordChange(repository, recorder, plan, run, review);

    if (!failure) {
      const others = subjectsOf(besideTheOperation(changes, plan, footprint));
      if (others) this.remarks.push(`${BY_OTHERS}: ${others}. git_undo takes that back too.`);
      return result;
    }
    if (goesBack && hasChanges(changes)) await this.#rollBack(id, summary, changes, failure);
    else if (hasChanges(changes))
      this.remarks.push(
        `Changed all the same: ${subjectsOf(changes)}. ${undoOf(id)} takes that back.`,
      );
    throw failure;
  }

  /** Lists a push, though nothing can take it back. */
  push<Result>(summary: string, send: () => Promise<Result>): Promise<Result> {
    const detail = { ...detailOf(this.repository, summary), kind: 'push' as const };
    return this.step(`the hooks' part in ${summary}`, { hooks: true }, () =>
      this.#history.by(this.#author).record(detail, 0, async (draft) => {
        try {
          return await send();
        } finally {
          // A push that was cancelled may have arrived all the same.
          draft.keepOnError = this.repository.signal.aborted;
        }
      }),
    );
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

  async #keepApart(summary: string, changes: Changes, source: string): Promise<void> {
    const id = await recordApart(
      this.repository.uncancellable(),
      this.#history.by(this.#author),
      `what a hook or another program changed during ${summary}`,
      changes,
      source,
    );
    // It may be a person's work, so only its id reaches it.
    this.#history.passedOver.add(id);
    this.remarks.push(
      `${BY_OTHERS}: ${subjectsOf(changes)}. That stays, and ${undoOf(id)} takes it back.`,
    );
  }

  /** As an undo of its own, so that an edit made in the meantime is saved too. */
  async #rollBack(id: string, summary: string, changes: Changes, failure: unknown): Promise<void> {
    const history = this.#history;
    const step = this.#stepWith(id);
    if (!step) return;
    const reversal = { direction: 'undo' as const, id, summary: describeStep(step.record) };
    const recorder = history.by(this.#author, reversal);
    const undoId = await revertStep(this.repository.uncancellable(), step, recorder, history).catch(
      (cause) => {
        const why = explain(cause) ?? (cause as Error).message;
        throw new ToolError(`Part of ${summary} was done, and could not be taken back: ${why}`, {
          hint: 'git_undo tries again.',
          cause: failure,
        });
      },
    );
    const undo = undoId && this.#stepWith(undoId);
    if (!undo) return;
    // A redo with no id must not bring the half-made change back.
    history.passedOver.add(undo.id);
    const done = `Put back as before the call: ${subjectsOf(changes)}.`;
    // With no file's content to keep, a redo could only commit the credentials again.
    if (failure instanceof Smuggled && changes.files.every(([, , made]) => !made)) {
      for (const each of [step, undo]) await history.forget(each);
      this.remarks.push(done);
    } else {
      this.remarks.push(
        `${done} If someone changed these meanwhile, ${undoOf(undo.id)} restores what was there.`,
      );
    }
  }

  #stepWith(id: string): Step<GitDetail> | undefined {
    for (const step of this.#history.steps()) if (step.id === id) return step;
    return undefined;
  }
}
