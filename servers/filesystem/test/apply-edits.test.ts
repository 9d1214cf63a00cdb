import { explain } from '@toolyard/host';
import { applyPatch } from 'diff';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits } from '../src/edit/apply-edits.ts';
import { fencedDiff } from '../src/edit/diff.ts';

async function edit(text, oldText, newText, replaceAll = false) {
  try {
    return await applyEdits(text, [{ oldText, newText, replaceAll }]);
  } catch (error) {
    return explain(error);
  }
}

const PYTHON = 'class A:\n    def f(self):\n        if x:\n            go()\n        done()\n';

test.each([
  ['CRLF', 'a\r\nb\r\nc\r\n', 'b', 'B', 'a\r\nB\r\nc\r\n'],
  ['new lines in CRLF', 'a\r\nb\r\nc\n', 'a\nb', 'x\ny\nz', 'x\r\ny\r\nz\r\nc\n'],
  ['CRLF in the edit only', 'a\nb\n', 'a\r\nb', 'x\r\ny', 'x\ny\n'],
  ['a match that starts with a line end', 'a\r\nb', '\nb', '', 'a'],
  ['replacement patterns', 'a', 'a', "$$5 $& $'", "$$5 $& $'"],
  [
    'no indentation',
    PYTHON,
    'if x:\n    go()',
    'if x:\n    for i in y:\n        go()\nelse:\n    stop()',
    PYTHON.replace('go()', 'for i in y:\n                go()\n        else:\n            stop()'),
  ],
  [
    'two spaces for four',
    PYTHON,
    '  if x:\n    go()\n',
    '  if x:\n    if y:\n      go()\n',
    PYTHON.replace('go()', 'if y:\n                go()'),
  ],
  [
    'a line further out',
    PYTHON,
    '    if x:\n        go()\n    done()',
    '    done()\n\ndef g(self):\n    pass',
    'class A:\n    def f(self):\n        done()\n\n    def g(self):\n        pass\n',
  ],
  [
    'spaces for tabs',
    'def f():\n\ta()\n\tb()\n',
    '    a()\n    b()',
    '    if x:\n        a()',
    'def f():\n\tif x:\n\t\ta()\n',
  ],
  [
    'tabs for spaces',
    'def f():\r\n    a()\r\n',
    '\ta()',
    '\tif x:\n\t\ta()',
    'def f():\r\n    if x:\r\n        a()\r\n',
  ],
  [
    'flattened, line for line',
    PYTHON,
    'if x:\ngo()\ndone()',
    'if y:\ngo()\nend()',
    PYTHON.replace('x', 'y').replace('done', 'end'),
  ],
  [
    'deleting whole lines',
    PYTHON,
    'if x:\n  go()\n',
    '',
    'class A:\n    def f(self):\n        done()\n',
  ],
])('%s', async (_, text, oldText, newText, expected) => {
  expect(await edit(text, oldText, newText)).toBe(expected);
});

test.each([
  ['x\ny\nx\n', 'x', 'z', 'occurs 2 times, on lines 1, 3.'],
  ['aaa', 'aa', 'b', 'occurs 2 times'],
  ['  a\n  b\n    a\n    b\n', 'a\nb', 'c', 'on lines 1, 3'],
  ['a', '', 'b', 'oldText is empty'],
  [
    `${PYTHON}total = price * count\n`,
    'total = prize * cuont',
    '',
    'line 6:\ntotal = price * count',
  ],
  [
    PYTHON,
    'if x:\n  stop()\ndone()',
    '',
    'line 3:\n        if x:\n            go()\n        done()',
  ],
  [PYTHON, 'zzzzzz', '', 'Nothing in the file is close'],
  [PYTHON, 'if x:\ngo()\ndone()', 'go()', 'nested differently'],
])('explains a refusal: %j, %j', async (text, oldText, newText, message) => {
  expect(await edit(text, oldText, newText)).toContain(message);
});

const texts = fc
  .array(fc.constantFrom('a', 'b', ' ', '\n', '\r\n', 'é'), { maxLength: 60 })
  .map((parts) => parts.join(''));

test('only the named text changes', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(texts, { minLength: 2, maxLength: 4 }),
      fc.stringMatching(/^[ -~]*$/),
      async (parts, newText) => {
        expect(await edit(parts.join('MARK'), 'MARK', newText, true)).toBe(parts.join(newText));
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test('a loose match gives what the exact edit would, in any style of indentation', async () => {
  const depths = fc.array(fc.nat(3), { minLength: 1, maxLength: 5 });
  const unit = fc.constantFrom('\t', '  ', '    ');
  await fc.assert(
    fc.asyncProperty(
      depths,
      depths,
      unit,
      unit,
      fc.integer({ min: 1, max: 3 }),
      async (more, fresh, fileUnit, editUnit, base) => {
        const lines = (levels, word, indent, shift) =>
          levels.map((depth, n) => `${indent.repeat(depth + shift)}${word}${n}`).join('\n');
        const old = [0, 1, ...more];
        const file = `top\n${lines(old, 'old', fileUnit, base)}\nend\n`;
        const oldText = lines(old, 'old', editUnit, 0);
        fc.pre(!file.includes(oldText));
        expect(await edit(file, oldText, lines(fresh, 'new', editUnit, 0))).toBe(
          `top\n${lines(fresh, 'new', fileUnit, base)}\nend\n`,
        );
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test('the diff turns the old text into the new', async () => {
  const lines = fc
    .array(fc.constantFrom('a', 'b\n', '\n', 'c\n'), { maxLength: 40, size: 'max' })
    .map((parts) => parts.join(''));
  await fc.assert(
    fc.property(lines, lines, lines, lines, (head, removed, added, tail) => {
      const diff = fencedDiff('f', head + removed + tail, head + added + tail, 40_000);
      expect(
        applyPatch(head + removed + tail, diff.slice('```diff\n'.length, -'```\n\n'.length)),
      ).toBe(head + added + tail);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ['if a:\n\tb()\n', 'b()\n    c()', true],
  ['if a:\n    b()\n', 'b()\n\tc()', true],
  ['if a:\n\tb()\n', 'b()\n\tc()', false],
  ['b()\n', 'b()\n\tc()', false],
])('in %j, %j is said to mix tabs and spaces: %s', async (text, newText, isMixed) => {
  const doubts = [];
  await applyEdits(text, [{ oldText: 'b()', newText }], { onDoubt: (each) => doubts.push(each) });
  expect(doubts.some((doubt) => doubt.includes('the file indents with'))).toBe(isMixed);
});
