import assert from 'node:assert/strict';
import { once } from 'node:events';
import { chmodSync, closeSync, existsSync, openSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import * as host from '../../../packages/host/src/index.ts';
import { EXCLUSIVE, newUser, spellingsOf } from './user.ts';

const user = newUser({ 'Docs/a.txt': 'a', '.env': 'KEY=1', '.git/config': '' });
const confinement = new host.Confinement([
  { path: user.work.toLowerCase(), readOnly: false },
  { path: user.path('Docs'), readOnly: true },
]);

test('each spelling of a path leads to the one that the disk holds', () => {
  for (const written of spellingsOf(user.path('Docs/a.txt'))) {
    assert.equal(confinement.resolve(written, 'read'), user.path('Docs/a.txt'));
  }
});

test('no spelling gets past a rule', () => {
  const refused: [string[], RegExp][] = [
    [spellingsOf(join(user.home, 'a.txt')), /outside/],
    [[...spellingsOf(user.path('.env')), '.ENV'], /credentials/],
    [['DOCS/new.txt', 'docs\\A.TXT'], /read-only/],
    [['.GIT\\config'], /part of \.git/],
    [['.env.', '.env ', '.git./config'], /drops the dot or space/],
    [['.env::$DATA', 'a.txt:hidden'], /stream/],
    [['nul', 'new/CON.txt', 'aux/a.txt'], /for a device/],
    [['why?.md'], /allows no "\?"/],
  ];
  for (const [paths, reason] of refused) {
    for (const path of paths) assert.throws(() => confinement.resolve(path, 'write'), reason, path);
  }
});

test('a glob may have backslashes, and begin with the folder in any spelling', () => {
  const matches = (glob: string) => host.globMatcher([glob], { root: user.work })('app/[id]/a.ts');
  const absolute = spellingsOf(user.work).map((folder) => `${folder}/app/**`);
  for (const glob of ['app\\[id]\\*.ts', 'app/\\[id\\]/*.ts', ...absolute])
    assert(matches(glob), glob);
});

test('a rename is tried again while the file is held', () => {
  user.write('new.txt', 'new');
  user.write('held.txt', 'old');
  const descriptor = openSync(user.path('held.txt'), 'r');
  let tries = 0;
  host.rename(user.path('new.txt'), user.path('held.txt'), () => {
    if (++tries === 3) closeSync(descriptor);
  });
  assert(tries >= 3);
  assert.equal(user.read('held.txt'), 'new');
});

for (const remove of [host.removeTree, host.removeTreeAsync]) {
  test(`${remove.name} waits for a file that is held`, async () => {
    user.write('tree/思/held.txt', '');
    const scanner = `
      const { workerData, parentPort } = require('node:worker_threads'), fs = require('node:fs');
      const descriptor = fs.openSync(workerData, ${EXCLUSIVE});
      parentPort.postMessage('held');
      setTimeout(() => fs.closeSync(descriptor), 150);`;
    const workerData = user.path('tree/思/held.txt');
    await once(new Worker(scanner, { eval: true, workerData }), 'message');
    await remove(user.path('tree'));
    assert(!existsSync(user.path('tree')));
  });
}

test('a read-only file can be flushed, and stays read-only', async () => {
  const path = user.path('read-only.txt');
  user.write('read-only.txt', 'a');
  chmodSync(path, 0o444);
  assert.throws(() => openSync(path, 'r+'), /EPERM/);
  await host.flush(path);
  assert.equal(statSync(path).mode & 0o222, 0);
});

test('programs and scripts are found on Path, and not in the current folder', () => {
  user.write('../bin/npx.cmd', '');
  user.write('git.exe', '');
  process.chdir(user.work);
  assert.equal(host.commandPath('npx', user.env), join(user.home, 'bin/npx.cmd'));
  assert.equal(host.programPath('node', user.env.PATH), process.execPath);
  assert.throws(() => host.programPath('git', `.;${user.env.PATH}`), /not installed/);
});
