import { directionOfReverting, pathsOf } from '@toolyard/history';
import { diffOf, rowOf, sayDiff } from '../history/show.ts';
import { type Found, Timeline } from '../history/timeline.ts';
import { count, positiveNumber, say, table } from '../terminal.ts';
import type { Invocation, Outcome } from '../usage.ts';

const DEFAULT_LIMIT = 20;

export async function run({ operands: [id], options }: Invocation<'history'>): Promise<Outcome> {
  const limit =
    positiveNumber(options.limit, '--limit') ?? (options.since ? Infinity : DEFAULT_LIMIT);
  const timeline = new Timeline(options['state-dir']);
  const found = id ? [timeline.withId(id)] : await timeline.find(options);
  const shown = found.slice(0, limit);
  const lines = table(shown.map(rowOf)).split('\n');

  const steps = [];
  for (const [index, one] of shown.entries()) {
    const diff = id || options.diff ? await diffOf(one.entry.step, one.view) : undefined;
    say(lines[index], diff === undefined ? undefined : 'bold');
    sayDiff(diff ?? '');
    steps.push({ ...jsonOf(one), diff });
  }
  const older = found.length - shown.length;
  if (older > 0) say(`${count(older, 'older step')} not shown. See --limit.`, 'dim');
  if (found.length === 0) say(`No such steps are recorded in ${timeline.folder}.`);
  const gaps = id || older > 0 ? [] : timeline.gaps(options);
  for (const gap of gaps) say(gap, 'yellow');
  return { json: { steps, older, gaps } };
}

function jsonOf({ entry: { step, change, latest }, view }: Found): object {
  const { caller, client, reverses } = step.record;
  return {
    id: step.id,
    time: new Date(step.time).toISOString(),
    server: view.history.server,
    client,
    caller,
    kind: reverses?.direction ?? 'change',
    state: step.state,
    paths: pathsOf(step, view.restorer),
    change: { ...change, isUndone: directionOfReverting(latest) === 'redo' },
  };
}
