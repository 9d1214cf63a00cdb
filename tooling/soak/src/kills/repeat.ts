import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Server } from '../server.ts';
import type { Site } from '../site.ts';

export const KILLS = 200;

export interface Job {
  done: Promise<unknown>;
  kill: () => Promise<unknown>;
}

/**
 * Runs a job once to learn how long it takes, and then kills it at random moments of that time.
 * `judge` says whether things are wholly old or wholly new, and throws if they are neither.
 */
export async function killRepeatedly(
  site: Site,
  begin: () => Promise<Job>,
  judge: () => Promise<'old' | 'new'> | 'old' | 'new',
): Promise<string> {
  const counts = { old: 0, new: 0 };
  let span = 0;
  for (let round = 0; round <= site.rounds(KILLS); round++) {
    const { done, kill } = await begin();
    const start = performance.now();
    await (round === 0 ? done : sleep(site.random.next() * span * 1.15));
    span ||= performance.now() - start;
    await kill();
    const state = await judge();
    if (round === 0) assert.equal(state, 'new');
    else counts[state]++;
  }
  return `${counts.old} left the old state and ${counts.new} the new`;
}

export function calling(server: Server, name: string, args: object): Job {
  const done = server.request('tools/call', { name, arguments: args }).catch(() => {});
  // Only the server itself, as a crash would: its children must notice.
  return { done, kill: () => (server.process.kill('SIGKILL') ? server.closed : done) };
}

export function oneOf(actual: unknown, old: unknown, fresh: unknown): 'old' | 'new' {
  assert(
    actual === old || actual === fresh,
    `It is neither old nor new: ${String(actual).length} long, ${String(actual).slice(0, 80)}`,
  );
  return actual === old ? 'old' : 'new';
}
