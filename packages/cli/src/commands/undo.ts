import { chooseById, reverse, whileReversing } from '@toolyard/history';
import { explain, localTime } from '@toolyard/host';
import { obstaclesIn, type Planned, planFor } from '../history/plan.ts';
import { authorOf, diffOf, sayDiff } from '../history/show.ts';
import { Timeline } from '../history/timeline.ts';
import { requireConsent } from '../prompts.ts';
import { complain, count, say, table } from '../terminal.ts';
import type { Invocation, Outcome } from '../usage.ts';

interface Result {
  status: 'planned' | 'done' | 'unchanged' | 'refused';
  message?: string;
}

export async function run({ operands: ids, options }: Invocation<'undo'>): Promise<Outcome> {
  const timeline = new Timeline(options['state-dir']);
  const plan = await planFor(ids, options, timeline);
  const gaps = options.since ? timeline.gaps(options) : [];
  for (const gap of gaps) complain(gap);
  if (plan.length === 0) {
    say(`Nothing to ${options.redo ? 'redo' : 'undo'} in ${timeline.folder}.`);
    return { json: { results: [], gaps }, hasFailed: gaps.length > 0 };
  }
  const obstacles = await obstaclesIn(plan);
  await showPlan(plan, obstacles, options.diff ?? !options.since);
  if (!options['dry-run'])
    await requireConsent(`Go ahead with ${count(plan.length, 'step')}?`, options.yes);

  const start = new Date();
  const results = [];
  for (const planned of plan) {
    const { entry, view, direction } = planned;
    const message = obstacles.get(planned);
    const foreseen: Result = message ? { status: 'refused', message } : { status: 'planned' };
    const result = options['dry-run'] ? foreseen : await carryOut(planned);
    results.push({ ...entry.change, server: view.history.server, direction, ...result });
  }
  const refused = results.filter(({ status }) => status === 'refused').length;
  if (refused > 0 && plan.length > 1 && !options['dry-run'])
    complain(`${refused} of ${plan.length} steps were refused.`);
  if (results.some(({ status }) => status === 'done'))
    say(`To take this back: toolyard undo --since ${start.toISOString()}`, 'dim');
  return { json: { results, gaps }, hasFailed: refused > 0 || gaps.length > 0 };
}

async function showPlan(
  plan: Planned[],
  obstacles: Map<Planned, string>,
  withDiffs: boolean,
): Promise<void> {
  const rows = plan.map(({ direction, entry: { change, step }, view }) => [
    direction === 'undo' ? 'Undo' : 'Redo',
    change.id,
    localTime(step.time),
    view.history.server,
    authorOf(step),
    change.summary,
  ]);
  const lines = table(rows).split('\n');
  for (const [index, planned] of plan.entries()) {
    const { entry, view } = planned;
    say(lines[index], 'bold');
    if (obstacles.has(planned)) say(`  This will be refused: ${obstacles.get(planned)}`, 'yellow');
    const diff = withDiffs ? await diffOf(entry.latest, view) : '';
    if (diff) sayDiff(`It takes back this:\n${diff}`);
  }
  say(
    'Each step is checked when its turn comes, and is refused if later work would be lost.',
    'dim',
  );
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
    return { status: view.history.passedOver.has(entry.latest.id) ? 'unchanged' : 'done', message };
  } catch (error) {
    const message = explain(error);
    if (!message) throw error;
    complain(message);
    return { status: 'refused', message };
  }
}
