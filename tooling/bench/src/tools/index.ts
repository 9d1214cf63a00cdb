import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { connect, type TestClient } from '@toolyard/testing/client';
import { race, type Task } from '../measure.ts';
import type { Call, PeerCall, Stage } from './case.ts';
import { fetchTool } from './fetch.ts';
import { filesystem } from './filesystem.ts';
import { git } from './git.ts';
import { sqlite } from './sqlite.ts';

const ROUNDS = 20;
const LARGE = 10;
/** Ten times the input may take this many times as long: sorting and caches allow a little over ten. */
const MAX_GROWTH = 15;
/** It has no input that could grow. */
const UNTIMED = ['git_init'];

type Times = Partial<Record<'stdio' | 'http' | 'peer', number>>;

/** Every tool, through a real client, at two sizes. */
export async function benchTools(work: string): Promise<void> {
  for (const [name, stageOf] of Object.entries({ filesystem, sqlite, git, fetch: fetchTool })) {
    const sizes: Map<string, Times>[] = [];
    for (const size of [1, LARGE]) {
      const root = join(work, `${name}-${size}`);
      mkdirSync(root);
      using stage = stageOf(root, size);
      sizes.push(await timeAll(stage));
    }
    console.log(`\n### Every tool of ${name}, in milliseconds\n`);
    console.log(
      '| Tool | stdio | HTTP | Peer | 10×: stdio | HTTP | Peer | Growth |\n|---|---|---|---|---|---|---|---|',
    );
    for (const tool of sizes[0]?.keys() ?? []) {
      const [small = {}, large = {}] = sizes.map((times) => times.get(tool));
      const cells = [small, large]
        .flatMap(({ stdio, http, peer }) => [stdio, http, peer])
        .map((ms) => (ms ? Number(ms.toPrecision(2)) : ''));
      const growth = (large.stdio ?? 0) / (small.stdio ?? 1);
      console.log(
        `| ${tool} | ${cells.join(' | ')} | ${growth.toFixed(1)}×${growth > MAX_GROWTH ? ' TOO MUCH' : ''} |`,
      );
    }
  }
}

async function timeAll({ launch, peer, peerCalls, cases }: Stage): Promise<Map<string, Times>> {
  const clients = {
    stdio: await connect(launch),
    http: await connect(
      { ...launch, env: { TOOLYARD_RATE_LIMIT: '1000000' } },
      { transport: 'http' },
    ),
    peer: await connect(peer),
  };
  try {
    const namesOf = async (client: TestClient): Promise<string[]> =>
      (await client.sdk.listTools()).tools.map(({ name }) => name);
    assert.deepEqual(
      (await namesOf(clients.stdio)).filter((name) => !cases[name] && !UNTIMED.includes(name)),
      [],
      'Some tools have no case.',
    );
    const peerTools = await namesOf(clients.peer);
    const times = new Map<string, Times>();
    for (const [label, prepare] of Object.entries(cases)) {
      const [tool = ''] = label.split(' ');
      const same: PeerCall = (args) => [tool, args];
      const peerCall = peerCalls ? peerCalls[label] : peerTools.includes(tool) && same;
      const timed =
        (client: TestClient, translate: PeerCall) =>
        async (round: number): Promise<number> => {
          // An undo takes only its own client's steps, so each of ours prepares for itself.
          const preparing = callOf(client === clients.peer ? clients.stdio : client);
          const [name, args] = translate({ ...(await prepare(round, preparing)) });
          const start = performance.now();
          await callOf(client)(name, { ...args });
          return performance.now() - start;
        };
      const tasks: Record<string, Task> = {
        stdio: timed(clients.stdio, same),
        http: timed(clients.http, same),
      };
      if (peerCall) tasks.peer = timed(clients.peer, peerCall);
      times.set(label, await race(ROUNDS, tasks));
    }
    return times;
  } finally {
    await Promise.all(Object.values(clients).map((client) => client.close()));
  }
}

/** A failed call ends the benchmark, since errors are quick. */
function callOf(client: TestClient): Call {
  return async (name, args) => {
    const { isError, text } = await client.call(name, args);
    assert(!isError, `${name} failed: ${text}`);
  };
}
