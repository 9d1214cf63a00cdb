import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@toolyard/testing';
import { describe, expect, test } from 'vitest';
import { diverge, handleOf, sharedServer, start } from './start.ts';

const server = sharedServer(['--allow-remote']);
const PUT_ASIDE = 'git diff > .git/aside; git checkout -- .';
const idAfter = (words, { text }) => new RegExp(`${words}[^\\n]*?id: "(\\w+)"`).exec(text)[1];

/** a is partly staged, b is edited, and u is untracked. */
function withWork(repository = server.fresh({ a: 'a\n', b: 'b\n', c: 'c\n' })) {
  repository.write({ a: 'staged\n' });
  repository.git('add', 'a');
  repository.write({ a: 'staged\nunstaged\n', b: 'edited\n', u: 'untracked\n' });
  return repository;
}

describe.runIf(process.platform !== 'win32')('hooks', () => {
  test('a cancelled hook gets to clean up, and what it does not bring back is put back', async () => {
    const { call, script, root, read } = withWork(await start({ a: 'a\n', b: 'b\n' }));
    const cleanUp = 'sleep 0.3; echo Cleaning up; : > .git/cleaned; exit 1';
    script('.git/hooks/pre-commit', `trap '${cleanUp}' INT; ${PUT_ASIDE}; : > .git/go; sleep 60`);
    const controller = new AbortController();
    const sent = call('git_commit', { message: 'x' }, { signal: controller.signal }).catch(
      () => {},
    );
    await expect.poll(() => existsSync(join(root, '.git/go')), { timeout: 20_000 }).toBe(true);
    controller.abort();
    await sent;
    // A write waits its turn.
    await call('git_create_branch', { branch_name: 'later' });
    expect([read('a'), read('b'), read('.git/cleaned')]).toEqual([
      'staged\nunstaged\n',
      'edited\n',
      '',
    ]);
  });

  test.each([
    [
      'puts edits aside',
      `${PUT_ASIDE}; rm u`,
      /Put back as before the call: (?=.*\bb\b)(?=.*\bu\b)/,
    ],
    ['stages them', 'git add -u', /Put back as before the call: what is staged for a, b/],
  ])('a failed commit is put back, where its hook %s', async (_, body, said) => {
    const { call, script, state, git } = withWork();
    git('config', 'core.hooksPath', '.git/other');
    script('.git/other/pre-commit', `${body}; echo Lint failed; exit 1`);
    const before = state();
    const answer = await call('git_commit', { message: 'x' });
    expect(answer).toFailWith('Lint failed');
    expect(answer.text).toMatch(said);
    expect(state()).toEqual(before);
    expect(await call('git_list_changes')).toSucceed(
      /the failed attempt at the commit.*\(undone\)/,
    );
  });

  test("a formatter's changes stay after it fails, and are one undo away", async () => {
    const { call, script, state, read } = withWork();
    script('.git/hooks/pre-commit', 'echo formatted > b; exit 1');
    const before = state();
    const answer = await call('git_commit', { message: 'x' });
    expect(read('b')).toBe('formatted\n');
    await call('git_undo', { id: idAfter('another program: b', answer) });
    expect(state()).toEqual(before);
  });

  test.each([
    ['pre-commit', 'git_commit', { message: 'x' }],
    ['post-checkout', 'git_checkout', { branch_name: 'other' }],
    ['pre-push', 'git_push', {}],
  ])('what %s does to edits is said, and can be undone', async (hook, tool, input) => {
    const { call, script, git, read } = withWork();
    const remote = handleOf(temporaryFolder());
    remote.git('init', '--bare');
    git('remote', 'add', 'origin', remote.root);
    git('branch', 'other');
    script(`.git/hooks/${hook}`, 'echo lost > b');
    expect(await call(tool, input)).toSucceed(/by a hook or another program: b\./);
    if (tool === 'git_push') await call('git_undo');
    expect(await call('git_undo')).toSucceed();
    expect(read('b')).toBe('edited\n');
  });

  test.each([
    ['pre-commit', 'git add -A'],
    ['post-commit', 'rm "$0"; git add -A; git commit -q --amend --no-edit'],
  ])('credentials that %s commits are taken back', async (hook, body) => {
    const { call, script, state, write } = withWork();
    write({ '.env': 'SECRET\n' });
    script(`.git/hooks/${hook}`, body);
    const before = state();
    expect(await call('git_commit', { message: 'x' })).toFailWith('taken back: .env');
    expect(state()).toEqual(before);
    expect(await call('git_list_changes')).toSucceed('No changes are recorded.');
  });

  test('a failed pick leaves the work that others did meanwhile, or says where it is', async () => {
    const { call, script, git, read, commit } = server.fresh({ a: 'a\n', b: 'b\n', c: 'c\n' });
    git('checkout', '-qb', 'topic');
    commit('One', { a: 'one\n' });
    commit('Two', { b: 'two\n' });
    git('checkout', '-q', 'main');
    const human = 'for f in a b c; do echo human >> $f; done; git add c';
    script('.git/hooks/prepare-commit-msg', `${human}; exit 1`);
    const answer = await call('git_cherry_pick', { revision: 'main..topic' });
    expect(['a', 'b', 'c'].map(read)).toEqual(['a\n', 'b\nhuman\n', 'c\nhuman\n']);
    expect(git('status', '--short')).toBe(' M b\nM  c');
    await call('git_undo', { id: idAfter('Put back as before the call: a;', answer) });
    expect(read('a')).toBe('one\nhuman\n');
  });

  test('a merge with hooks may bring credentials in', async () => {
    const { call, script, git, commit } = diverge(server.fresh({ 'a.txt': 'base\n' }));
    git('checkout', '-q', 'topic');
    commit('Env', { '.env': 'A=1\n' });
    git('checkout', '-q', 'main');
    script('.git/hooks/pre-commit', 'true');
    await call('git_merge', { source_branch: 'topic' });
    git('checkout', '--theirs', 'a.txt');
    git('add', 'a.txt');
    expect(await call('git_commit')).toSucceed(/hash \w+$/);
  });
});
