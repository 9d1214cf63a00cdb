import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, utimesSync, watch } from 'node:fs';
import Database from 'better-sqlite3';
import { CLI, type Site } from '../site.ts';

import { type Job, killRepeatedly, oneOf } from './repeat.ts';

/** Starts the CLI, and returns when it first touches the folder. */
async function toolyard(site: Site, line: string): Promise<Job> {
  const watcher = watch(site.work);
  const child = spawn(process.execPath, [CLI, ...line.split(' ')], {
    cwd: site.home,
    env: site.env,
    stdio: 'ignore',
  });
  const done = once(child, 'close');
  await Promise.race([once(watcher, 'change'), done]);
  watcher.close();
  return { done, kill: async () => child.kill('SIGKILL') && done };
}

export async function killConfigEdits(site: Site): Promise<string> {
  const old = `// mine\n${JSON.stringify({ history: 'x'.repeat(2_000_000), mcpServers: {} }, null, 2)}`;
  const begin = (): Promise<Job> => {
    site.write('mcp.json', old);
    // In place of waiting for the lock of the killed process to go stale.
    if (existsSync(site.path('mcp.json.lock'))) utimesSync(site.path('mcp.json.lock'), 0, 0);
    return toolyard(site, 'add git --client cursor --file work/mcp.json --yes');
  };
  let fresh: string | undefined;
  const outcome = await killRepeatedly(site, begin, () => {
    fresh ??= site.read('mcp.json');
    return oneOf(site.read('mcp.json'), old, fresh);
  });
  await (await begin()).done;
  return outcome;
}

export async function killIndexing(site: Site): Promise<string> {
  const listings = Array.from({ length: 500 }, (_, n) => ({
    name: `com.example/s${n}`,
    description: `Server ${n}`,
    version: '1.0.0',
  }));
  site.write('../dump.json', JSON.stringify(listings));
  const count = (): unknown => {
    const database = new Database(site.path('c.db'), { readonly: true });
    assert.equal(database.pragma('quick_check', { simple: true }), 'ok');
    const servers = database
      .prepare("SELECT count(*) FROM servers WHERE name LIKE 'com.example/s%'")
      .pluck()
      .get();
    database.close();
    return servers;
  };
  // Each run that ends turns the catalog into the other of two.
  let isFull = false;
  const begin = (): Promise<Job> =>
    toolyard(site, `index --out work/c.db${isFull ? '' : ' --import dump.json'}`);
  const outcome = await killRepeatedly(site, begin, () => {
    const state = oneOf(count(), isFull ? 500 : 0, isFull ? 0 : 500);
    if (state === 'new') isFull = !isFull;
    return state;
  });
  await (await begin()).done;
  assert.deepEqual(readdirSync(site.work), ['c.db']);
  return outcome;
}
