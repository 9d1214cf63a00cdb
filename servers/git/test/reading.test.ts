import { existsSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { start, startDiverged } from './start.ts';

const READS = [
  ['git_status', {}],
  ['git_diff_unstaged', {}],
  ['git_diff_unstaged', { summary: true }],
  ['git_diff_staged', {}],
  ['git_diff', { target: 'HEAD~1' }],
  ['git_log', { summary: true }],
  ['git_log', { changed_text: 'two' }],
  ['git_show', { revision: 'HEAD' }],
  ['git_show', { revision: 'HEAD:a.txt' }],
  ['git_grep', { pattern: 't(w|h)' }],
  ['git_blame', { path: 'a.txt', start_line: 1 }],
  ['git_line_history', { path: 'a.txt', start_line: 1 }],
  ['git_related', { path: 'a.txt' }],
  ['git_hotspots', {}],
  ['git_branch', { branch_type: 'all' }],
];

test('the official tools give the official texts', async () => {
  const { call, git, write, commit } = await start({ 'a.txt': 'one\n' });
  const id = commit(
    'Second\n\nWith a body',
    { '日本.txt': 'x\n' },
    '--date=2024-03-04T05:06:07+02:00',
  );
  git('tag', '-am', 'Release', 'v1');
  write({ 'a.txt': 'two\n' });
  const diff = git('diff');
  expect(await call('git_diff_unstaged')).toSucceed(`Unstaged changes:\n${diff}`);
  expect(await call('git_add', { files: ['a.txt'] })).toSucceed('Files staged successfully');
  expect(await call('git_diff_staged')).toSucceed(`Staged changes:\n${diff}`);
  expect(await call('git_diff', { target: 'main', context_lines: 0 })).toSucceed(
    `Diff with main:\n${diff}`,
  );
  expect(await call('git_status')).toSucceed(
    /^Repository status:\nOn branch main\nChanges to be committed:\n\tmodified: {3}a\.txt/,
  );
  expect(await call('git_reset')).toSucceed('All staged changes reset');
  expect(await call('git_log')).toSucceed(
    new RegExp(
      `^Commit history:\nCommit: ${id}\nAuthor: Test <test@example.com>\nDate: 2024-03-04 05:06:07 \\+0200\nMessage: Second\n\nWith a body\n\nCommit: .*Message: First$`,
      's',
    ),
  );
  for (const revision of ['HEAD', 'v1', 'HEAD~1']) {
    expect(await call('git_show', { revision })).toSucceed(
      git('-c', 'core.quotePath=false', 'show', '--date=iso', revision),
    );
  }
  expect(await call('git_create_branch', { branch_name: 'old', base_branch: 'HEAD~1' })).toSucceed(
    "Created branch 'old' from 'HEAD~1'",
  );
  expect(await call('git_create_branch', { branch_name: 'new' })).toSucceed(
    "Created branch 'new' from 'main'",
  );
  expect(await call('git_branch', { branch_type: 'local', contains: id })).toSucceed(
    '* main\n  new',
  );
  expect(await call('git_branch', { branch_type: 'all', not_contains: id })).toSucceed('  old');
  expect(await call('git_checkout', { branch_name: 'v1' })).toSucceed(
    `HEAD is now detached at ${id}`,
  );
  expect(await call('git_checkout', { branch_name: 'new' })).toSucceed("Switched to branch 'new'");
  expect(await call('git_list', { kind: 'tags' })).toSucceed(/^v1 .* Release$/);
});

test("reads do not depend on the user's settings, run no configured command, and leave the index alone", async () => {
  const { call, git, write, commit, script, root } = await start({
    'a.txt': 'one\n\nend\n',
    b: 'b',
    '.gitattributes': '*.txt diff=odd',
  });
  commit('Second', { 'a.txt': 'two\n\nend\n' });
  write({ 'a.txt': 'three\n\nend\n', untracked: '' });
  const readAll = async () => {
    const outcomes = await Promise.all(READS.map(([tool, args]) => call(tool, args)));
    for (const outcome of outcomes) expect(outcome).toSucceed();
    return outcomes.map(({ text }) => text);
  };
  const plain = await readAll();

  const trap = script('.git/trap', `touch "${root}/.git/sprung"`);
  const commands = [
    'core.fsmonitor',
    'diff.external',
    'diff.odd.textconv',
    'diff.odd.command',
    'core.pager',
    'gpg.program',
  ].map((key) => `${key}=${trap}`);
  const tastes =
    `color.ui=always color.diff=always color.status=always color.branch=always color.grep=always column.ui=always
    diff.noprefix=true diff.context=0 diff.suppressBlankEmpty=true diff.orderFile=none format.pretty=oneline log.date=relative
    log.abbrevCommit=true log.decorate=full log.showSignature=true status.short=true status.showUntrackedFiles=no core.abbrev=20
    grep.patternType=fixed blame.ignoreRevsFile=none i18n.logOutputEncoding=UTF-16`.split(/\s+/);
  for (const setting of [...commands, ...tastes]) git('config', ...setting.split('='));
  utimesSync(join(root, 'b'), 1, 1);
  const index = statSync(join(root, '.git/index'));
  expect(await readAll()).toEqual(plain);
  expect(existsSync(join(root, '.git/sprung'))).toBe(false);
  expect(statSync(join(root, '.git/index'))).toMatchObject({
    ino: index.ino,
    mtimeMs: index.mtimeMs,
  });
});

test('ranges, paths, summaries and Latin-1', async () => {
  const { call, commit } = await startDiverged();
  expect(await call('git_diff', { target: 'topic..main', summary: true })).toSucceed(
    'Diff with topic..main:\na.txt +1 -1\nm.txt +1 -0\nt.txt +0 -1\n3 files changed, +2 -2',
  );
  expect(await call('git_diff', { target: 'topic...main', paths: ['a.txt'] })).toSucceed(
    /-base\n\+main$/,
  );
  expect(await call('git_log', { revision: 'main..topic', oneline: true })).toSucceed(
    /^Commit history:\n\w+ [\d-]+ Test: On topic$/,
  );
  expect(await call('git_show', { revision: 'topic..', summary: true })).toSucceed(
    /On main.*m\.txt \+1 -0/s,
  );
  expect(await call('git_show', { revision: 'topic:' })).toSucceed('tree topic:\n\na.txt\nt.txt');
  expect(
    await call('git_grep', { pattern: 'TOP\\w+', ignore_case: true, revision: 'topic' }),
  ).toSucceed('a.txt:1:topic');
  expect(await call('git_diff', { target: 'nowhere' })).toFailWith("'nowhere'");
  commit('Latin', { 'a.txt': Buffer.from('café\n', 'latin1'), bin: Buffer.of(0, 1) });
  expect(await call('git_show', { revision: 'HEAD' })).toSucceed(/\+caf\ufffd.*not UTF-8/s);
  expect(await call('git_show', { revision: 'HEAD:bin' })).toFailWith('binary');
});

test('log filters, and follows a rename even when it filters that commit out', async () => {
  const { call, commit, git } = await start(undefined);
  const body = 'a line\n'.repeat(20);
  commit('Write (it)', { old: `${body}needle\n` }, '--author=Other <other@example.com>');
  git('mv', 'old', 'new');
  commit('Rename', {});
  commit('Trim', { new: body });
  const subjects = async (args) =>
    (await call('git_log', { oneline: true, ...args })).text.match(/(?<=\w: ).*/g);
  expect(await subjects({ paths: ['new'] })).toEqual(['Trim', 'Rename', 'Write (it)']);
  expect(await subjects({ paths: ['new'], offset: 3 })).toEqual(['Write (it)']);
  expect(await subjects({ paths: ['new'], author: 'other' })).toEqual(['Write (it)']);
  expect(await subjects({ message: '(IT' })).toEqual(['Write (it)']);
  expect(await subjects({ changed_text: 'needle' })).toEqual(['Trim', 'Write (it)']);
  const today = git('log', '-1', '--date=short-local', '--format=%cd');
  expect(await subjects({ start_timestamp: today, end_timestamp: today })).toContain('Trim');
  expect(await subjects({ end_timestamp: '2 weeks ago' })).toBeNull();
  for (const start_timestamp of ['soonish', '01/02/2024'])
    expect(await call('git_log', { start_timestamp })).toFailWith('not a clear time');
});

test('before the first commit', async () => {
  const { call, write } = await start(undefined);
  write({ a: 'A\n' });
  expect(await call('git_log')).toSucceed('Commit history:\nNo commits yet.');
  expect(await call('git_status')).toSucceed(/No commits yet/);
  expect(await call('git_hotspots')).toSucceed('No commits match.');
  expect(await call('git_reset')).toSucceed();
  await call('git_add', { files: ['a'] });
  expect(await call('git_diff_staged')).toSucceed(/\+A/);
  expect(await call('git_reset')).toSucceed();
  expect(await call('git_diff_staged')).toSucceed('Staged changes:\n');
});

test('a large diff starts with a summary, and its pages, joined, equal the whole', async () => {
  const { call, git, write } = await start({ a: '' }, { args: ['--max-output', '3000'] });
  write(
    Object.fromEntries(
      [5, 400, 3, 60, 60, 900, 1].map((lines, n) => [`f${n}`, 'some text\n'.repeat(lines)]),
    ),
  );
  git('add', '.');
  const pages = [];
  for (let offset = 1; offset; ) {
    const { text } = await call('git_diff_staged', { offset });
    expect(text.length).toBeLessThanOrEqual(3000);
    if (offset === 1)
      expect(text).toMatch(/^Staged changes:\n7 files changed, \+1429 -0\nf0 \+5 -0\n/);
    pages.push(
      text
        .replace(offset === 1 ? /^.*?\n\n/s : /^.*\n(.*\[continued\]\n)?/, '')
        .replace(/\n\n\[Output cut.*$/, ''),
    );
    offset = Number(/offset=(\d+)/.exec(text)?.[1]);
  }
  expect(pages.join('\n')).toBe(git('diff', '--cached'));
});

test('nothing that starts with - is an option, and no path is a pattern', async () => {
  const { call, write, git, root } = await start(
    { '-n': 'dash\n', 'a.txt': '' },
    { args: ['--allow-remote'] },
  );
  const option = `--output=${join(root, 'made')}`;
  for (const [tool, name, more] of [
    ['git_diff', 'target'],
    ['git_show', 'revision'],
    ['git_log', 'revision'],
    ['git_checkout', 'branch_name'],
    ['git_create_branch', 'branch_name'],
    ['git_create_branch', 'base_branch', { branch_name: 'b' }],
    ['git_delete_branch', 'branch_name'],
    ['git_merge', 'source_branch'],
    ['git_revert', 'revision'],
    ['git_tag', 'name'],
    ['git_push', 'branch'],
    ['git_blame', 'revision', { path: 'a.txt' }],
    ['git_grep', 'revision', { pattern: 'x' }],
  ]) {
    expect(await call(tool, { [name]: option, ...more })).toFailWith('not a valid name');
  }
  expect(await call('git_blame', { path: '-n' })).toSucceed(/dash/);
  write({ '[ab].txt': '', 'b.txt': '', '-A': '' });
  await call('git_add', { files: ['[ab].txt', '-A'] });
  expect(git('diff', '--cached', '--name-only')).toBe('-A\n[ab].txt');
});

test('no tool shows or stages a credential file', async () => {
  const { call, git, write, commit } = await start({
    '.env': 'SECRET=1\nx\ny\nz\n',
    'my "keys"/id_rsa': 'SECRET',
    '.env.example': 'OPEN',
    'z.txt': 'one\n',
  });
  commit('Second', { '.env': 'SECRET=2\nx\ny\nz\n', 'z.txt': 'two\n' });
  write({ '.env': 'SECRET=3\n', 'sub/a.pem': 'SECRET', 'sub/a.txt': '', 'z.txt': 'three\n' });
  const blob = git('rev-parse', 'HEAD:.env');
  const revisions = [
    'HEAD',
    'HEAD~1',
    'HEAD:.env',
    ':.env',
    'HEAD:sub/../.env',
    blob,
    `${git('rev-parse', 'HEAD:my "keys"')}:id_rsa`,
  ];
  for (const [tool, args] of [
    ...revisions.map((revision) => ['git_show', { revision }]),
    ...Array.from({ length: 12 }, (_, n) => ['git_diff_unstaged', { offset: n + 1 }]),
    ['git_diff', { target: `${blob}..HEAD:z.txt` }],
    ['git_grep', { pattern: 'S' }],
    ['git_grep', { pattern: 'S', revision: 'HEAD' }],
    ['git_grep', { pattern: 'S', revision: blob }],
    ['git_blame', { path: '.env' }],
    ['git_line_history', { path: '.env', start_line: 1 }],
  ]) {
    expect((await call(tool, args)).text, JSON.stringify(args)).not.toContain('SECRET');
  }
  expect(await call('git_show', { revision: 'HEAD~1' })).toSucceed(
    /--allow-credentials.*\+OPEN.*\+one/s,
  );
  expect(await call('git_log', { changed_text: 'SECRET=2' })).toSucceed(/No commits match/);
  expect(await call('git_add', { files: ['.env'] })).toFailWith('--allow-credentials');
  expect(await call('git_add', { files: ['.'] })).toSucceed(
    /Left out as credentials: sub\/a\.pem, \.env/,
  );
  expect(git('diff', '--cached', '--name-only')).toBe('sub/a.txt\nz.txt');

  const open = await start({ '.env': 'SECRET' }, { args: ['--allow-credentials'] });
  expect(await open.call('git_show', { revision: 'HEAD' })).toSucceed(/SECRET/);
});
