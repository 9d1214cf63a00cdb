import { execFileSync } from 'node:child_process';
import { readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connectForTest, snapshotOf } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { parseSince } from '../src/history/since.ts';
import { newHome } from './home.ts';

/** A home with a project, and servers that keep their history where they usually do. */
function setUp(files = {}) {
  const machine = newHome(files);
  const state = { XDG_STATE_HOME: join(machine.home, 'state') };
  const env = { ...machine.env, ...state };
  const start = (name, ...args) =>
    connectForTest({
      command: process.execPath,
      args: [join(import.meta.dirname, `../../../servers/${name}/dist/bin.cjs`), ...args],
      env,
    });
  return { ...machine, env, start, run: (args, more) => machine.run(args, { ...state, ...more }) };
}

test('shows each step with its client and its diff, also after the file has changed again', async () => {
  const { project, start, run } = setUp({ 'project/a.txt': 'one\ntwo\n', 'project/d/x': 'X' });
  expect((await run('history')).stdout).toMatch(/^No such steps are recorded in .*toolyard/);
  const { call } = await start('filesystem', project, '--allow-credentials');
  await call('edit_file', { path: 'a.txt', edits: [{ oldText: 'two', newText: '\u001b[2J2' }] });
  await call('delete_path', { path: 'd', recursive: true });
  await call('write_file', { path: '.env', content: 'KEY=hunter2' });
  writeFileSync(join(project, 'a.txt'), 'mine');

  const { stdout } = await run('history --diff');
  expect(stdout).toMatch(
    /^f\w{7} {2}\d{4}-\d\d-\d\d \d\d:\d\d:\d\d {2}filesystem {2}\S+ +the write/,
  );
  expect(stdout).toContain('  -two\n  +\ufffd[2J2\n');
  expect(stdout).toMatch(/-.*d.x \(1 B\)/);
  expect(stdout).not.toContain('hunter2');

  const { steps } = (await run('history --json --path a.txt')).json;
  expect(steps).toMatchObject([{ server: 'filesystem', paths: [join(project, 'a.txt')] }]);
  expect((await run(`history ${steps[0].id}`)).stdout).toContain('-two');
  expect((await run('history --limit 1')).stdout).toContain('2 older steps not shown');
  expect((await run('history --client nobody --json')).json.steps).toEqual([]);
});

test('undo shows its plan, needs consent, and can itself be taken back', async () => {
  const { project, start, run, read } = setUp({ 'project/a.txt': 'one\n' });
  const { call } = await start('filesystem', project);
  await call('write_file', { path: 'a.txt', content: 'two\n' });
  expect(await run('undo')).toMatchObject({ code: 2, stdout: expect.stringContaining('+two') });
  expect((await run('undo --dry-run --json')).json.results).toMatchObject([{ status: 'planned' }]);
  expect(read('project/a.txt')).toBe('two\n');

  const { stdout } = await run('undo --yes');
  expect(read('project/a.txt')).toBe('one\n');
  expect(await call('list_changes')).toSucceed(/\(toolyard undo\): undo of/);
  expect(await call('undo')).toFailWith('Nothing to undo');
  await run(`${/To take this back: toolyard (.*)/.exec(stdout)[1]} --yes`);
  expect(read('project/a.txt')).toBe('two\n');
});

test('--since goes back to that time, and leaves what a person has changed', async () => {
  const { project, start, run } = setUp({ 'project/d/x': 'X' });
  const { call } = await start('filesystem', project);
  await call('write_file', { path: 'early', content: 'E' });
  const before = snapshotOf(project);
  const [early] = (await run('history --json')).json.steps;
  await call('undo');
  await call('move_file', { source: 'd', destination: 'e' });
  await call('write_file', { path: 'shared', content: 'model' });
  await call('append_file', { path: 'e/x', content: '!' });
  writeFileSync(join(project, 'shared'), 'person');

  const since = new Date(Date.parse(early.time) + 1).toISOString();
  const { code, stderr } = await run(`undo --since ${since} --yes`);
  expect(code).toBe(1);
  expect(stderr).toMatch(/shared: it has changed since.*1 of 4 steps were refused/s);
  expect(snapshotOf(project)).toEqual({ ...before, shared: 'person' });
});

test('shows and takes back the steps of the git and filesystem servers together', async () => {
  const { project, env, start, run, read } = setUp({ 'project/a.txt': 'one\n' });
  const git = (line) => execFileSync('git', line.split(' '), { cwd: project, env }).toString();
  for (const line of ['init -qb main', 'config user.name A', 'config user.email a@example.com'])
    git(line);
  git('add .');
  git('commit -qm First');
  const stateOf = () => [read('project/a.txt'), git('show-ref'), git('status -sb')];
  const before = stateOf();
  const [files, repository] = await Promise.all(
    ['filesystem', 'git'].map((name) => start(name, project)),
  );
  await files.call('write_file', { path: 'a.txt', content: 'two\n' });
  await repository.call('git_add', { files: ['.'] });
  await repository.call('git_commit', { message: 'Second' });
  await repository.call('git_create_branch', { branch_name: 'side' });
  await files.call('write_file', { path: 'a.txt', content: 'three\n' });
  const edited = stateOf();
  await repository.call('git_restore', { paths: ['a.txt'] });

  const gitStepsAt = async (path) =>
    (await run(`history --server git --json --path ${path}`)).json.steps.length;
  // Only the new branch changed no file.
  expect(await Promise.all(['.', 'a.txt', 'other.txt'].map(gitStepsAt))).toEqual([4, 3, 0]);

  const { stdout } = await run('history --diff');
  expect(stdout).toMatch(/ git .*the restoring.*-three\n {2}\+two.* filesystem .*"Second".*-one/s);
  expect((await run('undo --dry-run --json')).json.results).toMatchObject([
    { server: 'git', status: 'planned' },
  ]);
  expect(read('project/a.txt')).toBe('two\n');
  expect(await run('undo --yes')).toMatchObject({ code: 0 });
  expect(stateOf()).toEqual(edited);

  const dry = await run('undo --since 1h --dry-run --json');
  expect(dry.json.results.map(({ status }) => status)).toEqual(Array(5).fill('planned'));
  const all = await run('undo --since 1h --yes');
  expect(stateOf()).toEqual(before);
  await run(`${/To take this back: toolyard (.*)/.exec(all.stdout)[1]} --yes`);
  expect(stateOf()).toEqual(edited);
});

test('keeps the steps of a server that was told to keep them for longer', async () => {
  const { project, home, start, run } = setUp();
  const { call } = await start('filesystem', project, '--undo-max-age', '100');
  await call('write_file', { path: 'old', content: '' });
  const store = join(home, 'state/toolyard/filesystem/undo-v1');
  const monthAgo = String(Date.now() - 30 * 86_400_000).padStart(15, '0');
  renameSync(join(store, readdirSync(store)[0]), join(store, `${monthAgo}-1-0`));
  await call('write_file', { path: 'new', content: '' });
  await run('undo --yes');
  await run('undo --yes');
  expect(snapshotOf(project)).toEqual({});
});

test('reads times as a person types them, and refuses the rest', () => {
  const now = new Date(2027, 2, 10, 15, 0);
  const at = (...parts) => new Date(2027, ...parts).getTime();
  expect(parseSince('90m', now)).toBe(at(2, 10, 13, 30));
  expect(parseSince('2 hours ago', now)).toBe(at(2, 10, 13));
  expect(parseSince('Yesterday', now)).toBe(at(2, 9));
  expect(parseSince('9:05', now)).toBe(at(2, 10, 9, 5));
  expect(parseSince('2027-03-01', now)).toBe(at(2, 1));
  expect(parseSince('2027-03-01 08:00:30', now)).toBe(at(2, 1, 8, 0, 30));
  expect(parseSince('2027-03-01T08:00+02:00', now)).toBe(Date.UTC(2027, 2, 1, 6));
  for (const text of ['5', '5ms', '1 month', '01/02/2027', '2027-02-30', '25:00', '16:00'])
    expect(() => parseSince(text, now)).toThrow('--since');
});

test('says what was pruned, follows a move, and foresees a refusal', async () => {
  const big = Object.fromEntries(
    [...'abcde'].map((name) => [`project/${name}`, name.repeat(250_000)]),
  );
  const { project, start, run, read } = setUp({ ...big, 'project/src/x': 'old' });
  const { call } = await start('filesystem', project, '--undo-max-size', '1');
  for (const path of 'abcde') await call('delete_path', { path });
  await call('write_file', { path: 'src/x', content: 'new' });
  await call('move_file', { source: 'src', destination: 'lib' });
  await call('write_file', { path: 'shared', content: 'model' });
  writeFileSync(join(project, 'shared'), 'person');

  expect(await run('undo --dry-run')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('This will be refused: it has changed since'),
  });
  expect((await run('undo --dry-run --path lib --json')).json.results).toMatchObject([
    { status: 'planned' },
  ]);
  expect(read('project/lib/x')).toBe('new');
  expect(await run('undo --since 1h --path lib --yes')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('were pruned'),
  });
  expect(read('project/src/x')).toBe('old');
});

test('a diff shows changes in any encoding, and of line ends', async () => {
  const { project, start, run } = setUp({ 'project/ends': 'a\n', 'project/.env': 'KEY=hunter2' });
  writeFileSync(join(project, 'latin'), 'café\n', 'latin1');
  writeFileSync(join(project, 'wide'), '\ufeffнет\n', 'utf16le');
  const { call } = await start('filesystem', project, '--allow-credentials');
  await call('write_file', { path: 'latin', content: 'cafè\n', encoding: 'latin1' });
  await call('edit_file', { path: 'wide', edits: [{ oldText: 'нет', newText: 'все' }] });
  await call('write_file', { path: 'ends', content: 'a\r\n' });
  await call('copy_file', { source: '.env', destination: 'copy' });
  const { stdout } = await run('history --diff');
  for (const lines of ['-caf\\xE9\n  +caf\\xE8', '-нет\n  +все', '-a\n  +a\\r', '.env to'])
    expect(stdout).toContain(lines);
  expect(stdout).not.toContain('hunter2');
});

test('a diff says so when the new content is gone, and does not blame its size', async () => {
  const { project, start, run } = setUp({ 'project/d/x': 'X' });
  const { call } = await start('filesystem', project);
  await call('copy_file', { source: 'd', destination: 'copy' });
  expect((await run('history --diff')).stdout).toMatch(/\+.*copy.x \(1 B\)/);
  renameSync(join(project, 'copy'), join(project, 'moved'));
  const { stdout } = await run('history --diff');
  expect(stdout).toContain(
    'No copy of the new content was kept, and it has since changed or moved.',
  );
  expect(stdout).not.toMatch(/too large/i);
});

test('shows and undoes a SQL write, and loads SQLite only for that', async () => {
  const { project, home, start, run } = setUp({
    'no-addons.cjs': "process.dlopen = () => { throw new Error('an addon was loaded'); };",
  });
  const path = join(project, 'a.db');
  const { call } = await start('sqlite', path);
  const write = (query) => call('write_query', { query });
  const names = async () =>
    JSON.parse((await call('read_query', { query: 'SELECT name FROM t' })).text).rows;
  await write("CREATE TABLE t (id INTEGER PRIMARY KEY, name); INSERT INTO t VALUES (1, 'Tom')");
  await write("UPDATE t SET name = 'Rex'");

  const withoutAddons = {
    NODE_OPTIONS: `--require ${JSON.stringify(join(home, 'no-addons.cjs'))}`,
  };
  expect((await run('history', withoutAddons)).stdout).toMatch(/sqlite .*UPDATE t/);
  expect((await run('history --diff', withoutAddons)).stdout).toContain('an addon was loaded');
  expect((await run('history --diff')).stdout).toContain('  - 1, "Tom"\n  + 1, "Rex"');
  expect((await run('undo --dry-run --json')).json.results).toMatchObject([{ status: 'planned' }]);
  expect(await names()).toEqual([['Rex']]);
  expect(await run('undo --yes')).toMatchObject({ code: 0 });
  expect(await names()).toEqual([['Tom']]);

  await write("UPDATE t SET name = 'Max'");
  const [latest] = (await run('history --json')).json.steps;
  await write("UPDATE t SET name = 'Sam'");
  expect(await run(`undo ${latest.id} --dry-run`)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('will be refused: the row of t with id = 1 has been changed'),
  });
});
