import { readFileSync } from 'node:fs';
import { toolListSize } from '@toolyard/manifest';
import { type Launch, RawSession } from '@toolyard/probe';

export type Task = (round: number) => unknown;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** People make tens of calls, so a figure from a warm process would flatter it. */
export const FIRST_CALLS = 300;

/**
 * The median milliseconds of each task, with no warm-up. They take turns, so that a slow moment of
 * the machine falls on all alike, and each round has another first, since a task pays for the
 * garbage of the one before it.
 */
export async function race<Tasks extends Record<string, Task>>(
  rounds: number,
  tasks: Tasks,
): Promise<{ [Name in keyof Tasks]: number }> {
  const runs = Object.entries<Task>(tasks).map(([name, task]) => ({
    name,
    task,
    times: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    const first = round % runs.length;
    for (const { task, times } of [...runs.slice(first), ...runs.slice(0, first)]) {
      const start = performance.now();
      const reported = await task(round);
      // A task that has to tidy up afterwards reports its own time.
      times.push(typeof reported === 'number' ? reported : performance.now() - start);
    }
  }
  const medians = runs.map(({ name, times }) => [name, median(times)]);
  return Object.fromEntries(medians);
}

/** Runs `use` with a server of each name that has just started and listed its tools. */
export async function afterStart<Name extends string, Result>(
  launches: Record<Name, Launch>,
  use: (sessions: Record<Name, RawSession>) => Promise<Result>,
): Promise<Result> {
  const sessions = {} as Record<Name, RawSession>;
  try {
    for (const name of Object.keys(launches) as Name[]) {
      sessions[name] = await open(launches[name]);
      await sessions[name].request('tools/list');
    }
    return await use(sessions);
  } finally {
    await Promise.all(Object.values<RawSession>(sessions).map((session) => session.close()));
  }
}

export async function open(launch: Launch): Promise<RawSession> {
  const session = new RawSession(launch);
  await session.initialize();
  return session;
}

/** Milliseconds from spawning a server, through its list of tools, to the answer of the first. */
export async function timeStart(launch: Launch, tool: string, args: object): Promise<number> {
  const start = performance.now();
  return afterStart({ launch }, async (sessions) => {
    await call(sessions.launch, tool, args);
    return performance.now() - start;
  });
}

/** A tool's text. A failed call ends the benchmark, since errors are quick. */
export async function call(session: RawSession, name: string, args: object): Promise<string> {
  const { result, error } = await session.request('tools/call', { name, arguments: args });
  const text = (result?.content as { text?: string }[] | undefined)?.[0]?.text ?? '';
  if (error || result?.isError) throw new Error(`${name} failed: ${error?.message ?? text}`);
  return text;
}

export async function listSize(session: RawSession): Promise<number> {
  return toolListSize((await session.request('tools/list')).result?.tools as unknown[]);
}

/** A process's resident memory in MB: now, or at its peak. Known on Linux only. */
export function memoryOf(pid: number | undefined, field: 'VmRSS' | 'VmHWM'): number {
  if (process.platform !== 'linux') return Number.NaN;
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1]) / 1024;
}
