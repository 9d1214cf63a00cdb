import { expect, test } from 'vitest';
import { start } from './start.ts';

const source = (value) => `import x from 'x';

export function parseAll() {
  return parse(1);
}

class Reader {
  async parse(text: string): Promise<number> {
    return ${value};
  }

  close() {}
}
`;

test('blame groups lines under their commits, by range and by page', async () => {
  const { call, commit, write } = await start(
    { a: 'one\ntwo\nthree\n' },
    { args: ['--max-output', '600'] },
  );
  const id = commit(
    'Shout',
    { a: 'one\nTWO\nTHREE\n', long: 'line\n'.repeat(200) },
    '--date=2024-01-31T23:30:00-05:00',
  );
  write({ a: 'one\nTWO\nTHREE\nfour\n' });
  expect(await call('git_blame', { path: 'a', start_line: 2 })).toSucceed(
    `${id.slice(0, 10)} 2024-01-31 Test: Shout\n2\tTWO\n3\tTHREE\nNot committed yet\n4\tfour`,
  );
  expect(await call('git_blame', { path: 'a', revision: 'HEAD~1', end_line: 2 })).toSucceed(
    /First\n1\tone\n2\ttwo$/,
  );
  const [, last, next] = /(\d+)\tline\n\n.*start_line=(\d+)/.exec(
    (await call('git_blame', { path: 'long' })).text,
  );
  expect(Number(next)).toBe(Number(last) + 1);
});

test('a repeated answer starts no git, and is never stale', async () => {
  const { call, commit, write, git, stderr } = await start({ a: 'one\n' }, { args: ['-v'] });
  const blame = async (more) => (await call('git_blame', { path: 'a', ...more })).text;
  const related = async () => (await call('git_related', { path: 'a' })).text;
  for (let round = 0; round < 3; round++) await Promise.all([blame(), related()]);
  await call('git_status');
  await expect.poll(stderr).toContain('"status"');
  expect(stderr().match(/"(blame|log)"/g)).toHaveLength(3);

  write({ a: 'two\n' });
  expect(await blame()).toContain('Not committed');
  commit('Second', { b: '' });
  expect(await blame()).toContain('Second');
  expect(await related()).toContain('1 (50%) b');
  git('branch', 'mark');
  git('pack-refs', '--all');
  expect(await blame({ revision: 'mark' })).toContain('Second');
  git('commit', '--amend', '-m', 'Reworded');
  expect(await blame()).toContain('Reworded');
  git('branch', '-f', 'mark');
  git('pack-refs', '--all');
  expect(await blame({ revision: 'mark' })).toContain('Reworded');
  write({ '.mailmap': 'Renamed <test@example.com>' });
  expect(await related()).toContain('Renamed');
  git('checkout', '-q', 'HEAD~1');
  expect(await blame()).toContain('First');
});

test('the history of a method, a function or some lines', async () => {
  const { call, commit } = await start({
    'a.ts': source(1),
    'b.py': 'class A:\n    def go(self):\n        a()\n\n    def stop(self):\n        b()\n',
  });
  commit('Return two', { 'a.ts': source(2) });
  commit('Import y', { 'a.ts': source(2).replace('import x', 'import y') });
  const history = async (args) => (await call('git_line_history', { path: 'a.ts', ...args })).text;
  expect((await history({ function: 'parse' })).match(/(?<=^ {4})[A-Z].*/gm)).toEqual([
    'Return two',
    'First',
  ]);
  expect(await history({ function: 'parseAll' })).toMatch(
    /\+export function parseAll\(\) \{\n.*\n\+\}$/,
  );
  expect(await history({ path: 'b.py', function: 'go' })).toMatch(
    /\+ {4}def go\(self\):\n\+ {8}a\(\)$/,
  );
  expect(await history({ start_line: 1, max_count: 1 })).toContain('Import y');
  expect(await history({ function: 'missing' })).toContain('No definition');
});

test('related files, people and hotspots, across a rename', async () => {
  const body = 'a line\n'.repeat(20);
  const { call, commit, git } = await start({ old: body, 'old.test': '0' });
  commit('Fix', { old: `${body}1`, 'old.test': '1' }, '--author=Other <other@example.com>');
  git('mv', 'old', 'new');
  commit('Rename', { docs: '' });
  commit('Apart', { 'old.test': '2', apart: '' });
  expect(await call('git_related', { path: 'new' })).toSucceed(
    /^From 3 commits of new, formerly old\..*\n2 \(67%\) old\.test\n1 \(33%\) docs\n\n.*\n2 Test .*\n1 Other/s,
  );
  expect(await call('git_hotspots', { max_count: 2 })).toSucceed(
    'Commits per file, in 4 commits:\n3 old.test\n3 new',
  );
});

test('a method is found through its class, and a wrong path says where paths start', async () => {
  const code = (value) =>
    `class A:\n  def run(self):\n    return 1\n\nclass B:\n  def run(self):\n    return ${value}\n`;
  const { call, commit } = await start({ 'src/a.py': code(2) });
  commit('Change B', { 'src/a.py': code(3) });
  expect(await call('git_line_history', { path: 'src/a.py', function: 'B.run' })).toSucceed(
    /Change B/,
  );
  expect(
    (await call('git_line_history', { path: 'src/a.py', function: 'A.run' })).text,
  ).not.toContain('Change B');
  expect(await call('git_line_history', { path: 'a.py', function: 'run' })).toFailWith(
    'top of the repository',
  );
});
