import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainValue, readNumber } from '../src/import/columns/numbers.ts';
import { saying, sharedImporter } from './importer.ts';
import { PETS } from './start.ts';

const { importing, use } = sharedImporter();

const column = (cells, delimiter = '|') =>
  `id${delimiter}x\n${cells.map((cell) => `a${delimiter}${cell}\n`).join('')}`;
const valuesOf = ({ rows }) => rows().map(([, value]) => value);

test.each([
  [['.097', '-.5'], [0.097, -0.5], 'stored as 0.097'],
  [
    ['1,234.50', '−7'],
    [1234.5, -7],
  ],
  [
    ['1.234', '1 000,5'],
    [1234, 1000.5],
  ],
  [
    ['1,234,567', '12,34,567', '5'],
    [1234567, 1234567, 5],
  ],
  [
    ["1'234.50", '+2.5'],
    [1234.5, 2.5],
  ],
  [
    ['$1,200.50', '($200.00)', '200-', '-$5', '$ -'],
    [1200.5, -200, -200, -5, null],
  ],
  [
    ['1.200,50 €', '3,00- €'],
    [1200.5, -3],
  ],
  [
    ['CHF 12.50', 'CHF 3.00'],
    [12.5, 3],
  ],
  [['12.5%', '7 %', '0'], [0.125, 0.07, 0], '"12.5%" were stored as 0.125'],
  [
    ['1e-05', '1.5E+10', '0.10000000000000001'],
    [0.00001, 1.5e10, 0.1],
  ],
  [['1', '#DIV/0!', 'n/a'], [1, null, null], '"#DIV/0!" and "n/a" were stored as NULL'],
  [
    ['1.234', '12.500', '980'],
    [1.234, 12.5, 980],
    'read as 1.234 (else pass types={"x":"decimal_comma"})',
  ],
  [['$1,200', '$980'], [1200, 980], 'can be read two ways'],
  [['3.9', '3.10'], [3.9, 3.1], '"3.10" lost its last zero'],
  [['45306', '45337'], [45306, 45337], '45306 would be 2024-01-15'],
  [
    ['01/02/2024', '31/12/2024 23:59'],
    ['2024-02-01', '2024-12-31 23:59'],
  ],
  [
    ['1/2/2024 12:05 AM', '12/31/2024 1:00:09 PM'],
    ['2024-01-02 00:05', '2024-12-31 13:00:09'],
  ],
  [
    ['01.02.2024', '2024-03-01T10:00Z'],
    ['2024-02-01', '2024-03-01T10:00Z'],
  ],
  [
    ['5 Jan 2024', '06-March-2024'],
    ['2024-01-05', '2024-03-06'],
  ],
  [
    ['Jan 5, 2024', 'May 6, 2024'],
    ['2024-01-05', '2024-05-06'],
  ],
])('a column of %j is stored as %j', async (cells, values, remark = '') => {
  const imported = await importing(column(cells));
  expect(imported.outcome).toSucceed(saying(remark));
  expect(valuesOf(imported)).toEqual(values);
});

test.each([
  [['3.9', '3.10', '3.1'], '"3.10" and "3.1" would be the same number'],
  [['1,234', '5'], 'can be read two ways'],
  [['01/02/2024', '03/04/2024'], '{"x":"date_dmy"} or {"x":"date_mdy"}'],
  [['1/15/24', '1/16/24'], '{"x":"date_mdy"}'],
  [['13/01/2024', '01/13/2024'], 'because of "01/13/2024" in row 3'],
  [['30/02/2024', '1/1/2024'], 'because of "30/02/2024"'],
  [['$5', '€5'], 'because of "€5"'],
  [['5%', '5'], 'because of "5"'],
  [['7', '007'], '"007" looks like a code'],
  [['1234567890123456', '1'], 'looks like a code'],
  [['0.12345678901234567891', '1'], 'stay text'],
  [['+4930123', '+4930124'], 'may be a code'],
  [['192.168.100.200', '10.100.100.100'], 'may be a code'],
  [['555 123 456', '1'], 'may be a code'],
  [['12E3', '1E5'], 'TEXT'],
  [['PHP 8.1', 'PHP 7.4'], 'TEXT'],
  [['1.5', 'unknown'], 'TEXT'],
  [['US', 'NA', 'n/a'], 'TEXT'],
])('a column of %j stays as it is written', async (cells, remark) => {
  const imported = await importing(column(cells));
  expect(imported.outcome).toSucceed(saying(remark));
  expect(valuesOf(imported)).toEqual(cells);
});

test.each([
  ['decimal_comma', ['1.234', '980'], [1234, 980]],
  ['decimal_point', ['1,234', '3.10'], [1234, 3.1]],
  ['INTEGER', ['1.234', '007'], [1234, 7]],
  ['text', ['1.50', 'n/a'], ['1.50', 'n/a']],
  ['date_mdy', ['01/02/2024', '1/3/24'], ['2024-01-02', '2024-01-03']],
  ['date_serial', ['45306', '45306.75'], ['2024-01-15', '2024-01-15 18:00:00']],
])('the type %s reads %j as %j', async (type, cells, values) => {
  expect(valuesOf(await importing(column(cells), { types: { X: type } }))).toEqual(values);
});

test('a type for every column settles those that it fits', async () => {
  const { rows } = await importing('a;b;c;d\n1.234;5.678;007;x\n', {
    types: '{"*":"decimal_comma"}',
  });
  expect(rows()).toEqual([[1234, 5678, '007', 'x']]);
});

test.each([
  [{ x: 'real' }, 'row 3 has "two"'],
  [{ y: 'text' }, 'no column of the file'],
  [{ x: 'money' }, 'decimal_comma'],
  ['x=text', 'not valid JSON'],
])('the types %j are refused', async (types, message) => {
  expect((await importing(column(['1', 'two']), { types })).outcome).toFailWith(message);
});

test('the quick reading of plain numbers agrees with Number', async () => {
  const texts = fc.string({ unit: fc.constantFrom(...'0012345678999.-'), maxLength: 15 });
  await fc.assert(
    fc.asyncProperty(texts, async (text) => {
      const isPlain = /^-?(0|[1-9]\d*)(\.\d+)?$/.test(text);
      expect(plainValue(text, '.')).toBe(isPlain ? Number(text) : Number.NaN);
    }),
    { seed: 15, numRuns: 3000 },
  );
});

test('the quick reading of grouped numbers agrees with the full one', async () => {
  const piece = fc.constantFrom('0', '1', '25', '000', '789', '.', ',', '.500', ',050', '-');
  const texts = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(''));
  await fc.assert(
    fc.asyncProperty(texts, fc.constantFrom('.', ','), async (text, mark) => {
      const value = plainValue(text, mark);
      if (Number.isNaN(value)) return;
      const number = readNumber(text, mark);
      expect([Number(number?.plain), number?.doubt]).toEqual([value, undefined]);
    }),
    { seed: 15, numRuns: 5000 },
  );
});

test('a type is learnt from the whole file', async () => {
  const { rows } = await importing(`a,b\n${'1,1\n'.repeat(50_000)}007,0.5`);
  expect(rows().slice(-2)).toEqual([
    ['1', 1],
    ['007', 0.5],
  ]);
});

test('one column shows how to read another, and with no sign the text stays', async () => {
  const shown = await importing('a;b;c;d\n1.500;2,5;01/02/2024;13/02/2024\n');
  expect(shown.outcome).toSucceed(saying('were read as 1500, in line with other columns'));
  expect(shown.rows()).toEqual([[1500, 2.5, '2024-02-01', '2024-02-13']]);
  expect((await importing('a;b\n1,234;1.234\n')).rows()).toEqual([['1,234', '1.234']]);
});

test('remarks that there is no room for are counted', async () => {
  const names = Array.from({ length: 33 }, (_, at) => `c${at}`);
  // Each remark quotes another word, so that none are merged.
  const words = names.map((_, at) => 'x'.repeat(at + 2));
  const { outcome } = await importing(`${names}\n${names.map(() => 1)}\n${words}\n`, {
    header_row: 1,
  });
  expect(outcome).toSucceed(/In c29, .*3 more columns: c30, c31, c32/s);
});

test('an append reads cells as the table holds them, or refuses', async () => {
  const { append, rows } = await importing('Tag;Betrag\n15.01.2024;1.234,50\n');
  const month = 'Tag;Betrag\n15.03.2024;1.500\n';
  expect((await append(month)).outcome).toFailWith('{"Betrag":"decimal_comma"}');
  expect((await append(month, { types: { Betrag: 'decimal_comma' } })).outcome).toSucceed(
    /stored as 2024-03-15.*stored as 1500/s,
  );
  expect((await append('Betrag;Tag\n2.500;01.04.2024\n3,5;\n')).outcome).toSucceed();
  expect((await append('Tag,Betrag\n,1.5\n,1.50\n')).outcome).toSucceed(
    saying('became the same number'),
  );
  for (const [content, message] of [
    ['Tag;Betrag\n01/04/2024;1\n', 'can be read two ways'],
    ['Tag;Betrag\n45306;1\n', 'date_serial'],
    ['Tag\tBetrag\n2024-04-01\t1.500\n', 'can be read two ways'],
    ['Tag;Betrag\n2024-04-01;viel\n', 'row 2 has "viel"'],
    ['Tag;Betrag\n2024-04-01;5%\n', 'fractions'],
    ['Tag;T ag\n2024-04-01;2024-04-02\n', 'would both go into Tag'],
  ])
    expect((await append(content)).outcome).toFailWith(message);
  expect(rows()).toEqual([
    ['2024-01-15', 1234.5],
    ['2024-03-15', 1500],
    ['2024-04-01', 2500],
    [null, 3.5],
    [null, 1.5],
    [null, 1.5],
  ]);
});

test('an append to text rewrites nothing, and says so', async () => {
  const { append, rows } = await importing('a;b\nx;y\n');
  expect((await append('a;b\n1,50;15.03.2024\n')).outcome.text).not.toContain('stored as');
  expect(rows()[1]).toEqual(['1,50', '15.03.2024']);
});

test('adds to a table only when told, all or nothing, and alters no value', async () => {
  use((database) => database.exec(PETS));
  const content = 'Owner ID,NAME\n2,007\n';
  const { outcome, append, rows } = await importing(content, { table_name: 'pets' });
  expect(outcome).toFailWith('append=true');
  expect((await append(content)).outcome).toSucceed();
  for (const [more, message] of [
    ['owner_id\n1\n9\n', 'Row 3: FOREIGN KEY'],
    ['owner_id\n1\n002\n', '"002" would be altered'],
    ['nmae\nx\n', 'Did you mean name'],
  ])
    expect((await append(more)).outcome).toFailWith(message);
  expect(rows().slice(3)).toEqual([[4, '007', 'cat', 2]]);
});

test('an append keeps all 64 bits of an integer', async () => {
  const { append } = await importing('id,n\na,1\n', { table_name: 'wide' });
  expect((await append('id,n\nb,9007199254740993\n')).outcome).toSucceed();
  expect(
    use((database) => database.prepare('SELECT max(n) FROM wide').pluck().safeIntegers().get()),
  ).toBe(9007199254740993n);
});
