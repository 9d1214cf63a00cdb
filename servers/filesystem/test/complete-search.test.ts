import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { globMatcher } from '@toolyard/host';
import { temporaryFolder, writeFiles } from '@toolyard/testing';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { ripgrep } from '../src/search/ripgrep.ts';
import { isPosix, start, withoutPrivileges } from './start.ts';

const fake = vi.hoisted(() => ({ rgPath: '' }));
vi.mock('@vscode/ripgrep', () => fake);

test.runIf(isPosix).each([
  ['exit 53', 'exited with code 53'],
  ['exit 2', 'exited with code 2'],
  ['exit 0', 'exited with code 0'],
  ['echo "no libc" >&2; exit 1', 'no libc'],
  ['printf "/a\\0001:1:hit\\n"; echo panicked >&2; exit 101', /code 101. panicked/],
  ['kill -9 $$', 'ended by SIGKILL'],
  [undefined, 'Cannot start ripgrep. Permission denied'],
])('a ripgrep that does %j is an error', async (script, message) => {
  const target = temporaryFolder();
  fake.rgPath = join(target, 'rg');
  writeFileSync(fake.rgPath, `#!/bin/sh\n${script}\n`, { mode: script ? 0o700 : 0o600 });
  const { signal } = new AbortController();
  await expect(
    ripgrep({ args: [], target, isFolder: true, signal, take: () => true }),
  ).rejects.toThrow(message);
});

test('shows the lines on both sides of NUL bytes', async () => {
  const { call, root } = await start({
    'late.log': `hit 1\n${'x\n'.repeat(100_000)}\0\0\nhit 2\n`,
    'rotated.log': `${'\0'.repeat(20_000)}\nhit 3\n`,
    'short.log': 'hit 4\n\0\0hit 5\n',
  });
  const search = async (more) =>
    (
      await call('search_content', { pattern: 'hit', includeIgnored: true, ...more })
    ).text.replaceAll(join(root, '/'), '');
  expect(await search()).toBe(
    'late.log\n1:hit 1\n100003:hit 2\nrotated.log\n2:hit 3\nshort.log\n1:hit 4\n2:␀hit 5',
  );
  expect(await search({ countOnly: true })).toBe('late.log:2\nrotated.log:1\nshort.log:2');
  expect(await search({ path: 'short.log' })).toBe('short.log\n1:hit 4\n2:␀hit 5');
});

test('a search that finds nothing says what would', async () => {
  const { call, at } = await start({
    '.gitignore': 'dist',
    '.env': 'secret',
    'a.pdf': 'Hello',
    'dist/b.js': 'built',
    wide: Buffer.from('broad\n', 'utf16le'),
  });
  symlinkSync(at('dist'), at('alias'), 'junction');
  const files = (pattern) => call('search_files', { path: '.', pattern });
  const content = (pattern, globs) => call('search_content', { pattern, globs });
  expect(await files('*.PDF')).toSucceed(/^No matches found.*case-sensitive.*a\.pdf/s);
  expect(await files('*.js')).toSucceed(/With includeIgnored=true.*b\.js/);
  expect(await content('hello')).toSucceed(/With ignoreCase=true.*a\.pdf/);
  expect(await content('Hello', ['*.PDF'])).toSucceed(/No file matches.*case-sensitive.*a\.pdf/);
  expect(await content('built')).toSucceed(/With includeIgnored=true.*b\.js/);
  expect(await content('broad')).toSucceed(/With encoding=utf-16le.*wide/);
  const nowhere = await content('nowhere');
  expect(nowhere).toSucceed(/Left out 1 entry.*Links are not followed: alias/);
  // What is in a blocked file makes no difference.
  for (const guess of ['secret', 'SECRET']) expect((await content(guess)).text).toBe(nowhere.text);
});

test.runIf(isPosix)('what could not be read is never "No matches"', async () => {
  const { call, at } = await start(
    { 'a: b.txt': 'hit', 'closed/c.txt': 'hit' },
    { wrap: withoutPrivileges },
  );
  for (const name of ['a: b.txt', 'closed']) chmodSync(at(name), 0);
  const outcome = await call('search_content', { pattern: 'hit', globs: ['*.txt'] });
  chmodSync(at('closed'), 0o700);
  expect(outcome).toSucceed(/^Nothing matched in what could be read/);
  for (const name of ['a: b.txt', 'closed']) expect(outcome.text).toContain(at(name));
});

test('a folder with brackets is the same folder in every tool', async () => {
  const files = { 'app/[id]/p.tsx': 'hi', 'app/i/i.tsx': 'hi', 'app/[...slug]/q.tsx': 'hi' };
  const { call } = await start(files);
  const names = async (tool, args) =>
    (await call(tool, { path: '.', ...args })).text
      .match(/\w(?=\.tsx)/g)
      .sort()
      .join('');
  for (const [glob, inside, outside] of [
    ['app/[id]/**', 'p', 'iq'],
    ['**/[...slug]/**', 'q', 'ip'],
  ]) {
    expect(await names('search_files', { pattern: glob })).toBe(inside);
    expect(await names('search_content', { pattern: 'hi', globs: [glob] })).toBe(inside);
    expect(await names('search_content', { pattern: 'hi', globs: [`!${glob}`] })).toBe(outside);
    expect(await names('search_files', { pattern: '*', excludePatterns: [glob] })).toBe(outside);
    expect(await names('directory_tree', { excludePatterns: [glob] })).toBe(outside);
  }
  const denying = await start(files, { args: ['--deny', 'app/[...slug]/**'] });
  expect(await denying.call('read_text_file', { path: 'app/[...slug]/q.tsx' })).toFailWith(
    '--deny',
  );
});

test.runIf(isPosix)('both searches find what grep and a plain walk find', async () => {
  const { call, at } = await start();
  const folder = fc.constantFrom('src', '[id]', '(a)', '{x}', '.hid', 'a b', 'x.ts', 'two\nlines');
  const name = fc.constantFrom('a.ts', 'b.TS', 'c.md', '.d.ts', '[e].ts', 'é.md', '-f');
  const path = fc
    .tuple(fc.array(folder, { maxLength: 2 }), name)
    .map((parts) => parts.flat().join('/'));
  const content = fc.string({
    unit: fc.constantFrom('hit', 'hi', '\n', '\r\n', '\0', '\xe9', '\x01'),
  });
  const glob = fc.constantFrom(
    ...[
      '*',
      '*.ts',
      '*.{ts,md}',
      '[a-c].*',
      '[!a].*',
      '?.md',
      '[e].ts',
      '**/*.md',
      '/*.ts',
      './src/*',
    ],
    ...[
      'src',
      'src/**',
      '*/*.ts',
      '**/src/**/*.ts',
      '[id]/**',
      '**/(a)/*',
      '{x}/*',
      '{src,.hid}/**',
    ],
  );
  const globs = fc.array(glob, { maxLength: 2 });
  let round = 0;

  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(path, content), { minLength: 8, maxLength: 20 }),
      globs,
      globs,
      async (files, wanted, excluded) => {
        const root = at(`${round++}`);
        writeFiles(
          root,
          Object.fromEntries(files.map(([file, text]) => [file, Buffer.from(text, 'latin1')])),
        );
        const isExcluded = globMatcher(excluded, { root });
        const walk = (inner) =>
          readdirSync(inner, { withFileTypes: true }).flatMap((entry) => {
            const child = join(inner, entry.name);
            if (isExcluded(relative(root, child))) return [];
            return [child, ...(entry.isDirectory() ? walk(child) : [])];
          });
        const matching = (some) =>
          walk(root).filter((one) => globMatcher(some, { root })(relative(root, one)));
        const found = async (tool, args) => {
          const { text, isError } = await call(tool, { path: root, includeIgnored: true, ...args });
          expect(isError).toBe(false);
          if (text.startsWith('No matches found')) return [];
          return text
            .replace(/\n\n\[(Matching is case-sensitive|Nothing matches|No file matches).*/s, '')
            .split(/\n(?=\/)/)
            .map((line) => line.replace(/:\d+$/, ''))
            .sort();
        };

        const pattern = wanted[0] ?? '*';
        expect(await found('search_files', { pattern, excludePatterns: excluded })).toEqual(
          matching([pattern]).sort(),
        );
        const hits = spawnSync('grep', ['-ral', '--null', 'hit', root], {
          encoding: 'utf8',
        }).stdout.split('\0');
        const query = {
          pattern: 'hit',
          countOnly: true,
          globs: [...excluded.map((one) => `!${one}`), ...wanted],
        };
        expect(await found('search_content', query)).toEqual(
          matching(wanted.length > 0 ? wanted : ['*'])
            .filter((one) => hits.includes(one))
            .sort(),
        );
      },
    ),
    { seed: 1, numRuns: 80 },
  );
});
