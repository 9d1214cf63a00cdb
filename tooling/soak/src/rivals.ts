import assert from 'node:assert/strict';
import type { Answer, Server } from './server.ts';
import type { Site } from './site.ts';

/** Two processes of each server change the same file, database and repository. */
export async function rivals(site: Site): Promise<string> {
  const turns = Array.from({ length: site.rounds(500) }, (_, turn) => turn);
  const pairOf = (name: string, args: string[]): Promise<Server[]> =>
    Promise.all([0, 1].map(() => site.start(name, args)));
  /** Each works through its half, so that one of its calls is always under way beside one of the other's. */
  const race = async (
    servers: Server[],
    take: (server: Server, turn: number) => Promise<unknown>,
  ): Promise<void> => {
    const halves = servers.map(async (server, side) => {
      for (const turn of turns.filter((known) => known % 2 === side)) await take(server, turn);
    });
    await Promise.all(halves);
  };

  site.write('a.txt', turns.map((turn) => `<${turn}>`).join('\n'));
  await race(await pairOf('filesystem', [site.work]), (server, turn) =>
    server.succeed('edit_file', {
      path: 'a.txt',
      edits: [{ oldText: `<${turn}>`, newText: `[${turn}]` }],
    }),
  );
  assert.equal(site.read('a.txt'), turns.map((turn) => `[${turn}]`).join('\n'));

  const databases = await pairOf('sqlite', [site.path('../a.db')]);
  await databases[0]?.succeed('write_query', {
    query: 'CREATE TABLE t (n); INSERT INTO t VALUES (0)',
  });
  await race(databases, (server) =>
    server.succeed('write_query', { query: 'SELECT * FROM t; UPDATE t SET n = n + 1' }),
  );
  assert.match(
    (await databases[1]?.succeed('read_query', { query: 'SELECT n FROM t' })) ?? '',
    new RegExp(`\\[\\[${turns.length}\\]\\]`),
  );

  site.git('init', '--quiet');
  const commits: Answer[] = [];
  await race(await pairOf('git', [site.work]), async (server, turn) => {
    site.write(`${turn}.txt`, `${turn}`);
    await server.succeed('git_add', { files: [`${turn}.txt`] });
    const answer = await server.call('git_commit', { message: `Add ${turn}` });
    // The index is shared, so the other's commit may have taken this file along.
    assert(!answer.isError || /nothing (added )?to commit/.test(answer.text), answer.text);
    commits.push(answer);
  });
  assert.equal(site.git('ls-tree', '--name-only', 'HEAD').trim().split('\n').length, turns.length);
  const history = site.git('rev-list', 'HEAD');
  for (const { text } of commits.filter(({ isError }) => !isError))
    assert(history.includes(text.slice(-40)), text);
  site.git('fsck', '--strict');
  return `${turns.length} edits, updates and commits each, and none lost`;
}
