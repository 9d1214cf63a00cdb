import { readFileSync } from 'node:fs';
import { type Launch, RawSession } from '@toolyard/probe';

export type Task = (round: number) => unknown;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/**
 * The median milliseconds of each task. They take turns, in short bursts, so that a slow moment of
 * the machine falls on all alike. The first tenth of the rounds is warm-up.
 */
export async function race<Name extends string>(
  rounds: number,
  tasks: Record<Name, Task>,
): Promise<Record<Name, number>> {
  const warmUp = Math.ceil(rounds / 10);
  const burst = Math.ceil(rounds / 40);
  const runs = Object.entries<Task>(tasks).map(([name, task]) => ({
    name,
    task,
    times: [] as number[],
  }));
  for (let first = 0; first < warmUp + rounds; first += burst) {
    for (const { task, times } of runs) {
      for (let round = first; round < first + burst; round++) {
        const start = performance.now();
        const reported = await task(round);
        // A task that has to tidy up afterwards reports its own time.
        times.push(typeof reported === 'number' ? reported : performance.now() - start);
      }
    }
  }
  const medians = runs.map(({ name, times }) => [name, median(times.slice(warmUp))]);
  return Object.fromEntries(medians);
}

export async function open(launch: Launch): Promise<RawSession> {
  const session = new RawSession(launch);
  await session.initialize();
  return session;
}

/** Milliseconds from spawning a server to its answer to `tools/list`. */
export async function timeStart(launch: Launch): Promise<number> {
  const start = performance.now();
  const session = await open(launch);
  await session.request('tools/list');
  const elapsed = performance.now() - start;
  await session.close();
  return elapsed;
}

/** A tool's text. A failed call ends the benchmark, since errors are quick. */
export async function call(session: RawSession, name: string, args: object): Promise<string> {
  const { result, error } = await session.request('tools/call', { name, arguments: args });
  const text = (result?.content as { text?: string }[] | undefined)?.[0]?.text ?? '';
  if (error || result?.isError) throw new Error(`${name} failed: ${error?.message ?? text}`);
  return text;
}

/** A process's resident memory in MB: now, or at its peak. Known on Linux only. */
export function memoryOf(pid: number | undefined, field: 'VmRSS' | 'VmHWM'): number {
  if (process.platform !== 'linux') return Number.NaN;
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1]) / 1024;
}
