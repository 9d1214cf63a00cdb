import { describeEntry, type Step } from '@toolyard/history';
import { explain, localTime } from '@toolyard/host';
import { say } from '../terminal.ts';
import type { Found } from './timeline.ts';

/** The client's own name for itself, and over HTTP the caller that it signed in as. */
export function authorOf({ record: { client = 'unnamed client', caller } }: Step): string {
  return caller === 'local' ? client : `${client} as ${caller}`;
}

export function rowOf({ entry, view }: Found): string[] {
  const { step } = entry;
  return [step.id, localTime(step.time), view.history.server, authorOf(step), describeEntry(entry)];
}

/** One step that cannot be shown must not hide the others. */
export function diffOf(step: Step, { restorer, signal }: Found['view']): Promise<string> {
  return restorer
    .diff(step, signal)
    .catch((error: Error) => `It cannot be shown. ${explain(error) ?? error.message}`);
}

export function sayDiff(diff: string): void {
  for (const line of diff ? diff.split(/\r?\n/) : [])
    say(`  ${line}`, line.startsWith('+') ? 'green' : line.startsWith('-') ? 'red' : 'dim');
  if (diff) say();
}
