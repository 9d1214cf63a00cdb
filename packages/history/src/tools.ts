// The options, arguments and answers that every server's history tools share.
import { explain, ToolError } from '@toolyard/host';
import { type CallContext, notice, option, Pager, plural, z } from '@toolyard/kit';
import { describeEntry, type Entry } from './changes.ts';
import { type Choice, chooseById, chooseNewest } from './choose.ts';
import { DEFAULT_MAX_DAYS, DEFAULT_MAX_MB, type History } from './history.ts';
import type { Restorer } from './restorer.ts';
import { entriesIn, reverse, type View, whileReversing } from './reverse.ts';
import type { Detail, Step } from './step.ts';

const MAX_COUNT = 10_000;
const STEPS_IN_A_LIST = 30;
const STEPS_IN_A_HINT = 5;

export const historyOptions = {
  stateDir: option.string({
    description: "Where to keep undo history, in place of the user's state folder",
    placeholder: 'DIR',
    isPath: true,
  }),
  undoMaxSize: option.number({
    description: 'The size of undo history; one step may take a quarter',
    placeholder: 'MB',
    default: DEFAULT_MAX_MB,
    min: 1,
    max: 1_000_000,
  }),
  undoMaxAge: option.number({
    description: 'How long a change can be undone',
    placeholder: 'DAYS',
    default: DEFAULT_MAX_DAYS,
    min: 0.001,
    max: 3650,
  }),
};

export const undoInput = {
  id: z.string().optional().describe('A listed step; default: your last'),
  count: z.int().min(1).max(MAX_COUNT).optional().describe('How many steps'),
  redo: z.boolean().optional().describe('Bring back what was undone'),
};

export const listInput = { offset: z.int().min(1).optional() };

export type UndoArguments = z.output<z.ZodObject<typeof undoInput>>;

/** A history as the caller of a tool sees it: its own steps, where `mayChange` says that it may write now. */
export function viewOf<Own extends Detail>(
  history: History<Own>,
  restorer: Restorer<Own>,
  { caller, client, signal }: CallContext,
  mayChange: (detail: Own) => boolean,
): View<Own> {
  const reaches = ({ record }: Step<Own>): boolean => record.caller === caller && mayChange(record);
  return { history, restorer, author: { caller, client }, signal, reaches };
}

/** The answer of a tool that lists steps. */
export function listSteps<Own extends Detail>(
  view: View<Own>,
  { offset = 1, budget }: { offset?: number | undefined; budget: number },
): string {
  const pager = new Pager({ budget, offset, unit: 'steps' });
  let seen = 0;
  for (const entry of entriesIn(view)) {
    if (++seen === offset + STEPS_IN_A_LIST)
      return pager.text({ footer: `\n\n[Older steps start at offset=${seen}.]` });
    if (!pager.add(lineOf(entry, view))) break;
  }
  return pager.text({ ifEmpty: 'No changes are recorded.', footer: prunedNotice(view) });
}

/**
 * The answer of an undo tool. Without `id` it takes this run's steps, so that no client undoes
 * another's work unasked. `isMeant` puts another rule in place of that one, such as a path.
 */
export function undoSteps<Own extends Detail>(
  view: View<Own>,
  { id, count = 1, redo = false }: UndoArguments,
  isMeant: (entry: Entry<Own>) => boolean = ({ step }) => step.record.run === view.history.run,
): Promise<string> {
  const { history } = view;
  // Calls that a client sends together count in their order, however soon each one ends.
  const cutOff = history.locks.betweenTurns(() => {
    const [newest] = history.steps();
    return newest?.time ?? 0;
  });
  return whileReversing(view, async () => {
    const until = await cutOff;
    const isMeantInTime = (entry: Entry<Own>): boolean =>
      (entry.step.time <= until || entry.step.record.reverses !== undefined) && isMeant(entry);
    let choice: Choice<Own> | undefined = id
      ? chooseById(id, redo, view)
      : chooseNewest(redo ? 'redo' : 'undo', isMeantInTime, view);
    if (!choice) throw nothingChosen(id, redo, view);

    const { direction, entry: first } = choice;
    // After a step that was named come the earlier ones of the run that made it.
    const { run } = (direction === 'undo' ? first.step : first.latest).record;
    const isNext = id
      ? ({ step }: Entry<Own>) => step.record.run === run && step.time < first.step.time
      : isMeantInTime;
    const done: string[] = [];
    while (choice) {
      done.push(await reverse(choice.entry, direction, view).catch((error) => stop(error, done)));
      if (done.length === count) return done.join('\n');
      choice = chooseNewest(direction, isNext, view);
    }
    return `${done.join('\n')}\nThere was no more to ${direction} after ${plural(done.length, 'step')}.${prunedNotice(view)}`;
  });
}

function prunedNotice<Own extends Detail>({ history: { prunedUntil } }: View<Own>): string {
  if (!prunedUntil) return '';
  return notice(
    `Steps up to ${timeOf(prunedUntil)} were pruned from the history, and cannot be undone.`,
  );
}

function timeOf(time: number): string {
  return new Date(time).toISOString().replace(/\.\d+/, '');
}

/** An error must not hide the steps that were reversed before it. */
function stop(cause: unknown, done: string[]): never {
  if (done.length === 0) throw cause;
  const reason = explain(cause) ?? String(cause);
  const heading = `Stopped after ${plural(done.length, 'step')}, listed below. ${reason}`;
  throw new ToolError(heading, { hint: done.join('\n'), cause });
}

function nothingChosen<Own extends Detail>(
  id: string | undefined,
  isRedo: boolean,
  view: View<Own>,
): ToolError {
  const lines: string[] = [];
  for (const entry of entriesIn(view)) {
    if (lines.push(lineOf(entry, view)) === STEPS_IN_A_HINT) break;
  }
  const problem = id
    ? `There is no step ${id} within reach.`
    : `Nothing to ${isRedo ? 'redo' : 'undo'}, so nothing was changed.`;
  const hint = `The latest steps are below. If the user wants one of them, give its id.\n${lines.join('\n')}`;
  return new ToolError(problem + prunedNotice(view), { hint: lines.length > 0 ? hint : undefined });
}

function lineOf<Own extends Detail>(entry: Entry<Own>, { history }: View<Own>): string {
  const { id, time, record } = entry.step;
  const client = record.client ? ` (${record.client})` : '';
  const who = record.run === history.run ? 'you' : `another session${client}`;
  // A path or a client's name could otherwise pass for a further step.
  return `${id}  ${timeOf(time)}  ${who}: ${describeEntry(entry)}`.replace(/[\r\n]+/g, ' ');
}
