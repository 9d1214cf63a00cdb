import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { start } from './start.ts';

const DENIED = 'git@example.test: Permission denied (publickey).';

/** Its ssh is a script that says what it is told to, and fails. */
async function startWithFakeSsh(env) {
  const server = await start({ 'a.txt': 'a\n' }, { args: ['--allow-remote'], env });
  server.git('remote', 'add', 'origin', 'git@example.test:a.git');
  const sshSays = (text) =>
    server.git(
      'config',
      'core.sshCommand',
      server.script('.git/ssh', `echo '${text}' >&2; exit 255`),
    );
  sshSays(DENIED);
  return { ...server, sshSays };
}

test('a failure of ssh comes with its cause', async () => {
  const { call, sshSays } = await startWithFakeSsh({});
  for (const tool of ['git_push', 'git_fetch', 'git_pull']) {
    expect(await call(tool)).toFailWith('SSH_AUTH_SOCK is not set');
  }
  sshSays('');
  expect(await call('git_push')).toFailWith('SSH_AUTH_SOCK is not set');
  sshSays('Host key verification failed.');
  expect(await call('git_push')).toFailWith('not in known_hosts');
  sshSays('REMOTE HOST IDENTIFICATION HAS CHANGED! Host key verification failed.');
  expect(await call('git_push')).toFailWith('differs from the one in known_hosts');
  sshSays('ERROR: Repository not found.');
  expect((await call('git_push')).text).not.toContain('SSH_AUTH_SOCK');
});

test.each([
  [`${import.meta.filename}.gone`, 'a socket that is gone'],
  [import.meta.filename, 'ssh-add'],
])('with SSH_AUTH_SOCK set, case %#', async (SSH_AUTH_SOCK, cause) => {
  const { call } = await startWithFakeSsh({ SSH_AUTH_SOCK });
  expect(await call('git_push')).toFailWith(cause);
});

test('a missing or refused login is named', async () => {
  const host = createServer((_, response) =>
    response.writeHead(401, { 'WWW-Authenticate': 'Basic' }).end(),
  );
  await new Promise((resolve) => host.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => host.close());
  const { call, git } = await start({ 'a.txt': 'a\n' }, { args: ['--allow-remote'] });
  git('remote', 'add', 'origin', `http://127.0.0.1:${host.address().port}/a.git`);
  expect(await call('git_fetch')).toFailWith('No credential helper');
  git('config', 'credential.helper', '!f() { echo username=a; echo password=b; }; f');
  expect(await call('git_push')).toFailWith('refused the stored login');
});
