import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, utimesSync, watch } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import type { Server } from './server.ts';
import { CLI, type Site } from './site.ts';

const KILLS = 200;
const [OLD, NEW] = ['old\n', 'new!\n'].map((line) => line.repeat(200_000)) as [string, string];

interface Job {
  done: Promise<unknown>;
  kill: () => Promise<unknown>;
}

/**
 * Runs a job once to learn how long it takes, and then kills it at random moments of that time.
 * `judge` says whether things are wholly old or wholly new, and throws if they are neither.
 */
async function killRepeatedly(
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

function calling(server: Server, name: string, args: object): Job {
  const done = server.request('tools/call', { name, arguments: args }).catch(() => {});
  // Only the server itself, as a crash would: its children must notice.
  return { done, kill: () => (server.process.kill('SIGKILL') ? server.closed : done) };
}

function oneOf(actual: unknown, old: unknown, fresh: unknown): 'old' | 'new' {
  assert(
    actual === old || actual === fresh,
    `It is neither old nor new: ${String(actual).length} long, ${String(actual).slice(0, 80)}`,
  );
  return actual === old ? 'old' : 'new';
}

/** The next change is what tidies up after a crash. */
async function tidy(site: Site): Promise<void> {
  await (await site.start('filesystem', [site.work])).succeed('write_file', {
    path: 'last.txt',
    content: '',
  });
}

export async function killWrites(site: Site): Promise<string> {
  const changes = [
    ['write_file', { content: NEW }, NEW],
    ['append_file', { content: NEW }, OLD + NEW],
    [
      'edit_file',
      { edits: [{ oldText: 'old\n'.repeat(150_000), newText: 'x\n', replaceAll: true }] },
      `x\n${'old\n'.repeat(50_000)}`,
    ],
  ] as const;
  let [change] = changes as unknown as (typeof changes)[number][];
  const begin = async (): Promise<Job> => {
    site.write('a.txt', OLD);
    return calling(await site.start('filesystem', [site.work]), change?.[0] ?? '', {
      path: 'a.txt',
      ...change?.[1],
    });
  };
  const outcome = await killRepeatedly(site, begin, () => {
    const state = oneOf(site.read('a.txt'), OLD, change?.[2]);
    change = site.random.pick(changes);
    return state;
  });
  await tidy(site);
  return outcome;
}

export async function killUndo(site: Site): Promise<string> {
  const begin = async (): Promise<Job> => {
    site.write('a.txt', NEW);
    const server = await site.start('filesystem', [site.work]);
    await server.succeed('write_file', { path: 'a.txt', content: OLD });
    return calling(server, 'undo', {});
  };
  const outcome = await killRepeatedly(site, begin, async () => {
    const state = oneOf(site.read('a.txt'), OLD, NEW);
    if (state === 'new') return state;
    // An undo that was cut short can still be had.
    const next = await site.start('filesystem', [site.work]);
    await next.succeed('undo', { path: 'a.txt' });
    assert(site.read('a.txt') === NEW, 'The second undo did not restore the file.');
    await next.close();
    return state;
  });
  await tidy(site);
  return outcome;
}

export async function killScripts(site: Site): Promise<string> {
  const path = site.path('a.db');
  new Database(path)
    .exec(`CREATE TABLE a (n, pad); CREATE TABLE b (n); INSERT INTO b VALUES (0);
      WITH RECURSIVE r (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM r LIMIT 20000) INSERT INTO a SELECT 0, randomblob(200) FROM r`)
    .close();
  let generation = 0;
  const begin = async (): Promise<Job> => {
    const server = await site.start('sqlite', [path]);
    await server.succeed('read_query', { query: 'SELECT 1' });
    return calling(server, 'write_query', {
      query: 'BEGIN; UPDATE a SET n = n + 1, pad = randomblob(200); COMMIT; UPDATE b SET n = n + 1',
    });
  };
  const outcome = await killRepeatedly(site, begin, async () => {
    await site.assertNoProcess();
    const database = new Database(path);
    const found = database
      .prepare("SELECT min(n) || ' ' || max(n) || ' ' || (SELECT n FROM b) FROM a")
      .pluck()
      .get();
    assert.equal(database.pragma('quick_check', { simple: true }), 'ok');
    database.close();
    const state = oneOf(
      found,
      ...([generation, generation + 1].map((n) => `${n} ${n} ${n}`) as [string, string]),
    );
    generation += Number(state === 'new');
    return state;
  });
  await (await site.start('sqlite', [path])).succeed('write_query', {
    query: 'UPDATE b SET n = 0',
  });
  return outcome;
}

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
