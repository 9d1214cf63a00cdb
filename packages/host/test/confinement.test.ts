import { realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../testing/src/fixtures.ts';
import { ToolError } from '../src/errors.ts';
import { Confinement } from '../src/paths/confinement.ts';
import { isCredentialPath } from '../src/paths/credentials.ts';

test('writing to whatever it admits lands inside the folder, and not on a blocked file', async () => {
  const top = temporaryFolder({ 'root/sub/file': '', 'root/.ssh/key': '', 'root-2/file': '' });
  const root = join(top, 'root');
  const links = {
    up: '..',
    out: '../root-2',
    in: 'sub',
    loop: 'loop',
    void: '../root-2/none',
    keys: '.ssh',
    back: 'out/../root-2/made',
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, name));
  const confinement = new Confinement([{ path: root, readOnly: false }]);
  const name = fc.constantFrom(
    ...Object.keys(links),
    '..',
    '.',
    '',
    'sub',
    'file',
    'new',
    'root',
    'root-2',
    'key',
  );
  let written = 0;

  for (const names of await fc.sample(fc.array(name, { minLength: 1, maxLength: 5 }), {
    seed: 1,
    numRuns: 3000,
  })) {
    try {
      const path = confinement.resolve(names.join('/'), 'write');
      writeFileSync(path, '');
      written++;
      expect(realpathSync(path)).toBe(path);
      expect(path.slice(top.length)).toMatch(/^[\\/]root[\\/](?!\.ssh)/);
    } catch (error) {
      if (!(error instanceof ToolError) && !error.syscall) throw error;
    }
  }
  expect(written).toBeGreaterThan(100);
});

test.each([
  ['*.db', 'a/b/DATA.DB', 'a/db'],
  ['secret', 'a/secret/b', 'a/secrets'],
  ['secret/', 'a/secret/b', 'a/secrets'],
  ['./docs/*.md', 'docs/a.md', 'a/docs/a.md'],
  ['/top', 'top/a', 'a/top'],
  ['ROOT/x/**', 'x/a', 'y/x/a'],
])('--deny %s blocks %s but not %s', (glob, blocked, open) => {
  const root = temporaryFolder();
  const confinement = new Confinement([{ path: root, readOnly: false }], {
    deny: [glob.replace('ROOT', root)],
  });
  expect(() => confinement.resolve(blocked, 'read')).toThrow('--deny');
  expect(confinement.resolve(open, 'read')).toBe(join(root, open));
});

test('knows credentials from their look-alikes', () => {
  const blocked = [
    '.env',
    '.env.production',
    'prod.env',
    '.aws/config',
    '.ssh/id.pub',
    'id_ed25519',
    'id_rsa.bak',
    '.env~',
    '#.env#',
    '.id_rsa.swp',
    '.npmrc.swo',
    '.env-prod',
    '.npmrc.bak',
    'a.PEM',
    '.docker/config.json',
  ];
  const open = [
    '.env.example',
    '.env_example',
    '.env.local.sample',
    'example.env',
    'env.ts',
    '.environment',
    'id_rsa.pub',
    'keys.ts',
    'config.json',
    'ssh/a',
  ];
  expect([...blocked, ...open].filter((name) => isCredentialPath(`/home/u/${name}`))).toEqual(
    blocked,
  );
});
