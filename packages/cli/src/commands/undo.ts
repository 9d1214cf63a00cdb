import { chooseById, reverse, whileReversing } from '@toolyard/history';
import { explain } from '@toolyard/host';
import { type Planned, planFor } from '../history/plan.ts';
import { authorOf, diffOf, sayDiff } from '../history/show.ts';
import { localTime } from '../history/since.ts';
import { Timeline } from '../history/timeline.ts';
import { requireConsent } from '../prompts.ts';
import { complain, count, say, table } from '../terminal.ts';
import type { Invocation, Outcome } from '../usage.ts';

interface Result {
  status: 'planned' | 'done' | 'refused';
  message?: string;
}

export async function run({ operands: ids, options }: Invocation<'undo'>): Promise<Outcome> {
  const timeline = new Timeline(options['state-dir']);
  const plan = planFor(ids, options, timeline);
  if (plan.length === 0) {
    say(`Nothing to ${options.redo ? 'redo' : 'undo'} in ${timeline.folder}.`);
    return { json: { results: [] } };
  }
  await showPlan(plan, options.diff ?? !options.since);
  if (!options['dry-run'])
    await requireConsent(`Go ahead with ${count(plan.length, 'step')}?`, options.yes);

  const start = new Date();
  const results = [];
  for (const planned of plan) {
    const { entry, view, direction } = planned;
    const result: Result = options['dry-run'] ? { status: 'planned' } : await carryOut(planned);
    results.push({ ...entry.change, server: view.history.server, direction, ...result });
  }
  const refused = results.filter(({ status }) => status === 'refused').length;
  if (refused > 0 && plan.length > 1) complain(`${refused} of ${plan.length} steps were refused.`);
  if (results.some(({ status }) => status === 'done'))
    say(`To take this back: toolyard undo --since ${start.toISOString()}`, 'dim');
  return { json: { results }, hasFailed: refused > 0 };
}

async function showPlan(plan: Planned[], withDiffs: boolean): Promise<void> {
  const rows = plan.map(({ direction, entry: { change, latest }, view }) => [
    direction === 'undo' ? 'Undo' : 'Redo',
    change.id,
    localTime(latest.time),
    view.history.server,
    authorOf(latest),
    change.summary,
  ]);
  const lines = table(rows).split('\n');
  for (const [index, { entry, view }] of plan.entries()) {
    say(lines[index], 'bold');
    const diff = withDiffs ? await diffOf(entry.latest, view) : '';
    if (diff) sayDiff(`It takes back this:\n${diff}`);
  }
}

/** A refusal stops nothing else: a step that depends on the refused one is refused in its turn. */
async function carryOut({ entry, direction, view }: Planned): Promise<Result> {
  try {
    const message = await whileReversing(view, () => {
      // A server may have undone or redone it while the person was reading.
      const now = chooseById(entry.change.id, direction === 'redo', view);
      return reverse(now?.entry ?? entry, direction, view);
    });
    say(message);
    return { status: 'done', message };
  } catch (error) {
    const message = explain(error);
    if (!message) throw error;
    complain(message);
    return { status: 'refused', message };
  }
}
