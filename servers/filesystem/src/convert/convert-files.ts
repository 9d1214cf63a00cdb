import { explain, formatSize, Slots, statsOf } from '@toolyard/host';
import { plural, ToolError } from '@toolyard/kit';
import { asOneStep, folderAround } from '../batch/one-step.ts';
import { type Changing, inTurn } from '../changes/change.ts';
import { withParents } from '../changes/folders.ts';
import { createFile } from '../changes/write.ts';
import type { Context } from '../context.ts';
import type { Conversion, Converted } from '../documents/jobs/convert.ts';
import { firstOf } from '../some-of.ts';
import { type Naming, type Target, targetsOf } from './targets.ts';

const MAX_LISTED = 30;

type Settings = Omit<Conversion, 'format'>;

interface Report {
  made: string[];
  failed: string[];
  /** How many were not begun, since time ran out. */
  left: number;
}

/** Makes new files from old ones, as one step. One that fails does not stop the others. */
export async function convertFiles(
  { source, destination, format, ...settings }: Naming & Settings,
  context: Context,
): Promise<string> {
  const { confinement, signal } = context;
  const { targets, skipped } = await targetsOf(
    { source, destination, format },
    confinement,
    signal,
  );
  const paths = [...new Set(targets.map(({ to }) => to))];
  const path = folderAround(paths);
  const summary = `the conversion of ${source} to ${paths.length === 1 ? paths[0] : `files in ${path}`}`;
  const step = { kind: 'batch', action: 'creation', path, summary, paths } as const;
  const { made, failed, left } = await inTurn(paths, context, (changing) =>
    asOneStep(step, changing, (inBatch) => convertEach(targets, settings, context, inBatch)),
  );

  const lines = [
    `Converted ${made.length} of ${plural(targets.length, 'file')}.`,
    ...listed(made),
    ...(failed.length > 0 ? ['Not converted:', ...listed(failed)] : []),
    ...(left > 0 ? [`Time ran out before ${left}. Call again to go on.`] : []),
  ];
  const text = lines.join('\n') + skipped.describe();
  if (made.length === 0) throw new ToolError(text);
  return text;
}

async function convertEach(
  targets: Target[],
  settings: Settings,
  { documents, signal, progress }: Context,
  changing: Changing,
): Promise<Report> {
  const report: Report = { made: [], failed: [], left: 0 };
  const deadline = Date.now() + documents.patienceMs;
  const threads = new Slots(documents.threadsPerJob);
  const writer = new Slots(1);
  const convertOne = async ({ from, to, format }: Target): Promise<void> => {
    if (statsOf(to)) throw new ToolError(`${to} already exists. Give another destination.`);
    if (Date.now() > deadline) return void report.left++;
    const job = { source: documents.sourceOf(from), format, ...settings };
    const converted = await documents.run('convert', job, signal);
    await writer.run(() =>
      withParents(to, (first) =>
        createFile(to, Buffer.from(converted.bytes), 'creation', changing, first),
      ),
    );
    progress(report.made.push(describe(from, to, converted)), targets.length);
  };
  // Every write must have ended before the step does, also when the call is cancelled.
  const outcomes = await Promise.allSettled(
    targets.map((target) => threads.run(() => convertOne(target))),
  );
  signal.throwIfAborted();
  for (const [at, outcome] of outcomes.entries()) {
    if (outcome.status === 'fulfilled') continue;
    const reason = explain(outcome.reason);
    if (!reason) throw outcome.reason;
    report.failed.push(`${targets[at]?.from}: ${reason}`);
  }
  return report;
}

function describe(from: string, to: string, { bytes, remarks }: Converted): string {
  const sizes = `${formatSize(statsOf(from)?.size ?? 0)} to ${formatSize(bytes.length)}`;
  return [`${to} (${sizes})`, ...remarks].join(' ');
}

function listed(lines: string[]): string[] {
  return firstOf(lines.toSorted(), MAX_LISTED);
}
