import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../testing/src/fixtures.ts';
import { globMatcher } from '../src/paths/globs.ts';

test.each([
  ['app/[id]/**', 'app/[id]/p.tsx', 'app/id/p.tsx'],
  ['**/[...slug]/*.{ts,tsx}', 'app/[...slug]/p.tsx', 'app/[...slug]/p.js'],
  ['app/[[...all]]/*', 'app/[[...all]]/p', 'app/all/p'],
  ['app/[user-id]/*', 'app/[user-id]/p', 'app/user/p'],
  ['app/\\[id\\]/*', 'app/[id]/p', 'app/i/p'],
  ['app/(auth)/*.@(ts|js)', 'app/(auth)/p.ts', 'app/auth/p.ts'],
  ['{{name}}/*', '{{name}}/p', 'name/p'],
  ['*(1).txt', 'copy (1).txt', 'copy 1.txt'],
  ['[a-c].txt', 'x/b.txt', 'd.txt'],
  ['[!a].txt', 'b.txt', 'a.txt'],
  ['!app/[id]/**', 'app/p', 'app/[id]/p'],
  ['!(*.test).ts', 'a.ts', 'a.js'],
  ['a[+-]', 'a+', 'ab'],
  ['a/**', 'a/two\nlines/b', 'b/a/c'],
])('%j matches %j but not %j', (glob, match, other) => {
  expect([match, other].map(globMatcher([glob]))).toEqual([true, false]);
});

test('a name that exists stands for itself alone, also after the root', () => {
  const root = temporaryFolder({ 'app/[id]/p': '' });
  for (const glob of ['app/[id]/**', `${root}/app/[id]/**`]) {
    expect(['app/[id]/p', 'app/i/p'].map(globMatcher([glob], { root }))).toEqual([true, false]);
  }
  expect(globMatcher(['app/[ij]/**'], { root })('app/i/p')).toBe(true);
});

test('any folder is matched by its own name', async () => {
  const name = fc.string({ unit: fc.constantFrom(...'ab-.,[]{}()+@!$^|" é'), minLength: 1 });
  await fc.assert(
    fc.property(name, (folder) => {
      fc.pre(!/^\.\.?$/.test(folder));
      expect(globMatcher([`x/${folder}/*.ts`])(`x/${folder}/a.ts`)).toBe(true);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
