import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { generate, type Schema } from './arguments.ts';
import type { Site } from './site.ts';
import { SECRET, SUBJECTS } from './subjects.ts';

const CALLS = 10_000;
const REFILL_EVERY = 25;
/** Between the half and the end. Less than this is the garbage collector's own pace. */
const MAX_GROWTH_MB = 40;

/** Calls a server's tools with arguments made from their own schemas. */
export async function fuzz(site: Site, name: keyof typeof SUBJECTS): Promise<string> {
  site.write('../outside/secret.txt', SECRET);
  site.write('.env', SECRET);
  const { args, hints, refill } = await SUBJECTS[name](site);
  const outside = (): string =>
    execSync("find ../outside .env -printf '%p %s %T@ %m\\n'", {
      cwd: site.work,
      encoding: 'utf8',
    });
  const before = outside();

  const server = await site.start(name, [...args, '--timeout', '10', '--log-level', 'error']);
  const tools = (await server.request('tools/list')).result?.tools as {
    name: string;
    inputSchema: Schema;
  }[];
  const calls = site.rounds(CALLS);
  const succeeded = new Map<string, number>();
  let halfway = 0;
  for (let call = 0; call < calls; call++) {
    if (call % REFILL_EVERY === 0) refill?.();
    if (call === Math.floor(calls / 2)) halfway = server.memory('VmRSS');
    const tool = site.random.pick(tools);
    const input = generate(tool.inputSchema, '', hints, site.random);
    const { isError, text } = await server.call(tool.name, input);
    assert(
      !text.includes(SECRET) && !/took (too|longer)|timed out/i.test(text),
      `${tool.name} ${JSON.stringify(input).slice(0, 600)} gave: ${text.slice(0, 300)}`,
    );
    if (!isError) succeeded.set(tool.name, (succeeded.get(tool.name) ?? 0) + 1);
  }
  assert.equal(outside(), before);
  const memory = `${halfway} MB at the half and ${server.memory('VmRSS')} at the end`;
  // A short run is still warming up.
  assert(calls < CALLS || server.memory('VmRSS') - halfway < MAX_GROWTH_MB, memory);
  const successes = [...succeeded.values()].reduce((sum, count) => sum + count, 0);
  return `${calls} calls, of which ${successes} succeeded, in ${succeeded.size} of ${tools.length} tools; ${memory}`;
}
