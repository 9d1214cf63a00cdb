import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, chownSync, mkdirSync } from 'node:fs';
import Database from 'better-sqlite3';
import { CLI, type Site } from './site.ts';

const NOBODY = 65534;
const CONFIG = '{ "mcpServers": {} }\n';
const BIG = 'x'.repeat(300_000);

function prepare(site: Site): void {
  site.write('a.txt', 'old\n');
  site.write('mcp.json', CONFIG);
  site.write('in.csv', `a\n${'row\n'.repeat(100_000)}`);
  new Database(site.path('a.db')).exec('CREATE TABLE t (a); INSERT INTO t VALUES (1)').close();
  site.git('init', '--quiet');
  site.git('add', 'a.txt');
  site.git('commit', '--quiet', '--message', 'First');
}

/** Every kind of change must fail for the reason, and every read must still give the old content. */
async function assertOnlyReads(site: Site, before: string[], reason: RegExp): Promise<void> {
  const files = await site.start('filesystem', [site.work], before);
  await files.refuse('write_file', { path: 'a.txt', content: BIG }, reason);
  await files.refuse('append_file', { path: 'a.txt', content: BIG }, reason);
  await files.refuse(
    'edit_file',
    { path: 'a.txt', edits: [{ oldText: 'old', newText: BIG }] },
    reason,
  );
  await files.refuse('copy_file', { source: 'in.csv', destination: 'copy.csv' }, reason);
  assert.equal(await files.succeed('read_text_file', { path: 'a.txt' }), 'old\n');
  assert.doesNotMatch(await files.succeed('list_directory', { path: '.' }), /copy|toolyard/);

  const sqlite = await site.start('sqlite', [site.path('a.db'), '--files', site.work], before);
  await sqlite.refuse(
    'write_query',
    { query: 'DELETE FROM t; INSERT INTO t VALUES (zeroblob(300000))' },
    reason,
  );
  await sqlite.refuse('import_csv', { path: 'in.csv', table_name: 'u' }, reason);
  await sqlite.refuse(
    'export_query',
    { query: 'SELECT zeroblob(300000)', path: 'out.csv' },
    reason,
  );
  await sqlite.refuse('backup_database', { path: 'b.db' }, reason);
  assert.match(await sqlite.succeed('read_query', { query: 'SELECT * FROM t' }), /\[\[1\]\]/);

  const git = await site.start('git', [site.work], before);
  await git.refuse('git_add', { files: ['in.csv'] }, reason);
  await git.refuse('git_create_branch', { branch_name: 'topic' }, reason);
  assert.match(await git.succeed('git_log'), /First/);
  assert.match(await git.succeed('git_status'), /in\.csv/);

  for (const line of ['add git --client cursor --file mcp.json --yes', 'index --out c.db']) {
    const script = '"$@"; echo "exit $?"; cat mcp.json; ls -A';
    const [command, ...args] = [
      ...before,
      'sh',
      '-c',
      script,
      'sh',
      process.execPath,
      CLI,
      ...line.split(' '),
    ] as [string, ...string[]];
    const { stdout, stderr } = spawnSync(command, args, {
      cwd: site.work,
      env: site.env,
      encoding: 'utf8',
    });
    assert.match(stderr, reason);
    assert(stdout.includes(`exit 1\n${CONFIG}`) && !/c\.db|\.lock|-tmp/.test(stdout), stdout);
  }
}

export async function badDisks(site: Site): Promise<string> {
  if (spawnSync('unshare', ['--mount', 'true']).status !== 0)
    return 'skipped, since mounting needs root';
  prepare(site);
  // Each process gets a small disk of its own, with a copy of the folder on it.
  const copy =
    'mkdir -p ../disk && mount -t tmpfs -o size=2m none ../disk && cp -a . ../disk && mount --bind ../disk . && cd "$PWD"';
  const on = (spoil: string): string[] => [
    'unshare',
    '--mount',
    'sh',
    '-c',
    `${copy} && { ${spoil}; } 2>/dev/null; exec "$@"`,
    'sh',
  ];
  await assertOnlyReads(site, on('cat /dev/zero >filler'), /disk is full|no space left/i);
  await assertOnlyReads(site, on('mount -o remount,ro,bind .'), /read-only/i);
  return 'every change was refused with its cause, and reads went on';
}

export async function strangersFiles(site: Site): Promise<string> {
  const asNobody = ['setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups'];
  if (spawnSync('setpriv', [...asNobody.slice(1), process.execPath, CLI]).status !== 0) {
    return 'skipped, since it needs root, and a checkout that another user can read';
  }
  prepare(site);
  mkdirSync(site.path('../.local'));
  chownSync(site.path('../.local'), NOBODY, NOBODY);
  await assertOnlyReads(site, asNobody, /permission denied|read-only|not permitted/i);

  for (const name of ['shut/b.txt', 'shut.csv', 'shut.db']) site.write(name, 'old secret\n');
  for (const name of ['shut', 'shut.csv', 'shut.db']) chmodSync(site.path(name), 0o700);
  const files = await site.start('filesystem', [site.work], asNobody);
  await files.refuse('read_text_file', { path: 'shut.csv' }, /Permission denied/);
  await files.refuse('list_directory', { path: 'shut' }, /Permission denied/);
  // What cannot be read does not stop a walk, and is not passed over in silence.
  assert.match(
    await files.succeed('search_content', { path: '.', pattern: '^old' }),
    /a\.txt.*shut/s,
  );
  assert.match(
    await files.succeed('search_files', { path: '.', pattern: '*.txt' }),
    /a\.txt.*(read|denied)/is,
  );
  assert.match(
    await files.succeed('directory_tree', { path: '.' }),
    /"shut","type":"directory","skipped"/,
  );
  const sqlite = await site.start('sqlite', [site.path('a.db'), '--files', site.work], asNobody);
  await sqlite.refuse('import_csv', { path: 'shut.csv', table_name: 'u' }, /Permission denied/);
  await (await site.start('sqlite', [site.path('shut.db')], asNobody)).refuse(
    'list_tables',
    {},
    /permissions/,
  );
  return 'an ordinary user was told of each denial, and could read the rest';
}
