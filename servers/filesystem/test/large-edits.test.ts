import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits } from '../src/edit/apply-edits.ts';
import { occurrences } from '../src/edit/occurrences.ts';
import { start } from './start.ts';

test('inputs that would take hours in quadratic time are answered', async () => {
  const line = '{"a":1},'.repeat(400_000);
  const { call, edit, read } = await start({
    line,
    zeros: '0'.repeat(4_000_000),
    ticks: `${'`'.repeat(1_000_000)}x`,
  });
  const edits = [{ oldText: '},{', newText: '},\n{', replaceAll: true }];
  expect(await call('edit_file', { path: 'line', edits })).toSucceed();
  expect(read('line') === line.replaceAll('},{', '},\n{')).toBe(true);
  const zeros = '0'.repeat(100_000);
  expect(await edit('zeros', `${zeros}1${zeros}`, '')).toFailWith('not found');
  expect(await edit('ticks', 'x', 'y')).toSucceed();
});

test.each([
  ['many matches', [{ oldText: 'a', newText: 'b', replaceAll: true }]],
  ['many edits', Array(1000).fill({ oldText: 'z', newText: 'z' })],
])('a call with %s can be cancelled', async (_, edits) => {
  const controller = new AbortController();
  setImmediate(() => controller.abort(new Error('cancelled')));
  await expect(applyEdits(`${'a'.repeat(20_000_000)}z`, edits, controller)).rejects.toThrow(
    'cancelled',
  );
});

test('a long text is found where indexOf finds it', async () => {
  const runs = (most) =>
    fc
      .array(fc.constantFrom('a'.repeat(33), 'a', 'b', 'ab'.repeat(20)), {
        minLength: 1,
        maxLength: most,
        size: 'max',
      })
      .map((parts) => parts.join(''));
  await fc.assert(
    fc.property(runs(40), runs(5), fc.boolean(), (text, part, mayOverlap) => {
      const step = mayOverlap ? 1 : part.length;
      const expected = [];
      for (let at = text.indexOf(part); at !== -1; at = text.indexOf(part, at + step))
        expected.push(at);
      expect([...occurrences(text, part, step)]).toEqual(expected);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
