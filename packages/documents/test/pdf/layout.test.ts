import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileOf, lines, markdownOf, pdfOf, rule, stream, text } from './make.ts';

const NORTH = [
  'The north quay floods at',
  'spring tide and is closed',
  'to cars until the tide turns',
  'at noon.',
];
const SOUTH = [
  'The south quay stays dry',
  'all year and has room for',
  'forty boats of any length',
  'or more.',
];
const tableOf = ([header, ...rows]: string[][]) =>
  [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
const cellsOf = (rows: string[][], top = 100) =>
  rows.flatMap((row, y) => row.map((cell, x) => text(72 + 110 * x, top + 14 * y, cell)));

test('reads columns that are drawn line by line', async () => {
  expect(await markdownOf(fileOf('columns'))).toBe(
    'The north quay floods at spring tide and is closed to cars until noon.\n\n' +
      'The south quay stays dry all year and has room for forty boats.',
  );
});

test('keeps a wide table whole above columns that share its gutter', async () => {
  const rows = [
    ['Boat', 'Berth', 'Fee', 'Paid'],
    ['Tern', '4', '120', 'May'],
    ['Gull', '9', '80', 'June'],
  ];
  const page = cellsOf(rows).join('') + lines(72, 155, NORTH) + lines(292, 155, SOUTH);
  expect(await markdownOf(page)).toBe(
    [tableOf(rows), NORTH.join(' '), SOUTH.join(' ')].join('\n\n'),
  );
});

test('keeps terms beside their wrapped definitions', async () => {
  const page =
    text(72, 100, 'North') + text(72, 148, 'South') + lines(200, 100, [...NORTH, ...SOUTH]);
  expect(await markdownOf(page)).toBe(
    tableOf([
      ['North', NORTH.join(' ')],
      ['South', SOUTH.join(' ')],
    ]),
  );
});

test('puts each value in its row and column, in whatever order a table is drawn', async () => {
  const value = fc.oneof(
    fc.constant(''),
    fc.integer({ min: -9999, max: 99999 }).map(String),
    fc.constantFrom('Not paid', 'a|b'),
  );
  const tables = fc
    .array(fc.array(value, { minLength: 3, maxLength: 3 }), { minLength: 2, maxLength: 8 })
    .map((rows) => [
      ['Boat', 'Fee', 'Paid', 'Due'],
      ...rows.map((row, at) => [`Boat ${at}`, ...row]),
      ['Total', '1', '2', '3'],
    ])
    .chain((rows) => {
      const cells = cellsOf(rows);
      return fc.tuple(
        fc.constant(rows),
        fc.shuffledSubarray(cells, { minLength: cells.length }),
        fc.boolean(),
      );
    });
  await fc.assert(
    fc.asyncProperty(tables, async ([rows, cells, isRuled]) => {
      const bottom = 90 + 14 * rows.length;
      const across = [...rows, []].map((_, y) => rule(68, 90 + 14 * y, 508, 90 + 14 * y));
      const down = [0, 1, 2, 3, 4].map((x) => rule(68 + 110 * x, 90, 68 + 110 * x, bottom));
      const page = [...cells, ...(isRuled ? [...across, ...down] : [])].join('');
      expect(await markdownOf(page)).toBe(
        tableOf(rows.map((row) => row.map((cell) => cell.replace('|', '\\|')))),
      );
    }),
    { seed: 17, numRuns: 60 },
  );
});

test.each([
  ['numbers', ['1 May', '900.00', ''], ['2 May', '', '2,100.00'], ['3 May', '12.10', '']],
  ['words', ['Tern', 'Annie', ''], ['Gull', '', 'Bruno'], ['Swift', 'Carla', '']],
])('gives a row for each line of %s that no rules divide', async (_, ...body) => {
  const rows = [['Entry', 'Out', 'In'], ...body];
  const across = [90, 104, 146].map((y) => rule(68, y, 398, y));
  const down = [68, 178, 288, 398].map((x) => rule(x, 90, x, 146));
  expect(await markdownOf([...cellsOf(rows), ...across, ...down].join(''))).toBe(tableOf(rows));
});

test('tells apart the cells of a spreadsheet that nearly touch', async () => {
  const rows = [
    ['date', 'rain', 'sky'],
    ['1', '47', 'grey'],
    ['2', '45', 'blue'],
    ['3', '23', 'grey'],
  ];
  const page = rows.flatMap(([date, rain, sky], y) => [
    text(72, 100 + 12 * y, date),
    text(y === 0 ? 94 : 100, 100 + 12 * y, rain),
    text(114, 100 + 12 * y, sky),
  ]);
  expect(await markdownOf(page.join(''))).toBe(tableOf(rows));
});

test('lays rows out as lines where their columns are in doubt', async () => {
  const rows = [
    ['Tern', '11', '22'],
    ['Gull', '33', '44'],
  ];
  const page =
    text(72, 86, 'Boat') +
    text(182, 86, 'Fees that were paid in the year') +
    cellsOf(rows).join('');
  const [fence, header, tern, gull] = (await markdownOf(page)).split('\n');
  expect(fence).toBe('```');
  expect([tern.indexOf('11'), gull.indexOf('33')]).toEqual(Array(2).fill(header.indexOf('Fees')));
  expect(tern.indexOf('22')).toBe(gull.indexOf('44'));
});

test('puts headings that stand on end over their columns', async () => {
  const upright = (x: number, words: string) =>
    `BT /F 10 Tf 0 1 -1 0 ${x} 706 Tm (${words}) Tj ET\n`;
  const rows = [
    ['Kestrel', '11', '22'],
    ['Petrel', '33', '44'],
  ];
  const page = upright(190, 'Fee') + upright(300, 'Paid') + cellsOf(rows).join('');
  expect(await markdownOf(page)).toBe(tableOf([['', 'Fee', 'Paid'], ...rows]));
});

test('loses no word and repeats none, wherever the words stand', async () => {
  const word = fc.tuple(fc.nat(9), fc.nat(60), fc.constantFrom('F 6', 'F 10', 'B 14', 'C 10'));
  const rules = fc.array(fc.tuple(fc.nat(9), fc.nat(12), fc.nat(9), fc.boolean()), {
    maxLength: 25,
  });
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(word, {
        minLength: 1,
        maxLength: 80,
        size: 'max',
        selector: ([x, y]) => 100 * x + y,
      }),
      rules,
      async (words, lines) => {
        const page = [
          ...words.map(([x, y, font], at) => text(20 + 55 * x, 50 + 5 * y, `w${at}x`, font)),
          ...lines.map(([x, y, length, isDown]) =>
            rule(
              15 + 55 * x,
              40 + 25 * y,
              15 + 55 * (x + (isDown ? 0 : length)),
              40 + 25 * (y + (isDown ? length : 0)),
            ),
          ),
        ];
        // A cell that spans rows is repeated on purpose.
        const found = (await markdownOf(page.join(''))).match(/w\d+x/g) ?? [];
        expect((lines.length > 0 ? [...new Set(found)] : found).sort()).toEqual(
          words.map((_, at) => `w${at}x`).sort(),
        );
      },
    ),
    { seed: 17, numRuns: 150 },
  );
});

test('finds headings by size, lists by their markers, and code by its font', async () => {
  const page =
    text(72, 60, 'Harbour rules', 'F 20') +
    lines(72, 100, ['\\225 Moor at the quay', '\\225 Pay the fee']) +
    text(92, 124, '\\225 In cash') +
    text(72, 160, '# is not a heading') +
    lines(72, 200, ['if (tide) {', '  wait();', '}'], 'C 10');
  expect(await markdownOf(page)).toBe(
    '# Harbour rules\n\n- Moor at the quay\n- Pay the fee\n   - In cash\n\n\\# is not a heading\n\n```\nif (tide) {\n  wait();\n}\n```',
  );
});

test('takes the levels of headings from bookmarks, even if those form a ring', async () => {
  const objects = [
    '<</First 4 0 R>>',
    '<</Title(Fees)/Dest[6 0 R/Fit]/First 5 0 R/Next 4 0 R>>',
    '<</Title(In winter)/Dest[6 0 R/Fit]>>',
  ];
  const page = text(72, 60, '1 Fees', 'B 10') + text(72, 100, 'In winter') + text(72, 140, 'Half.');
  expect(await markdownOf(pdfOf([page], { catalog: '/Outlines 3 0 R', objects }))).toBe(
    '# 1 Fees\n\n## In winter\n\nHalf.',
  );
});

test('mends a divided word, and keeps a hyphen that belongs to one', async () => {
  const page =
    lines(72, 100, ['The harbour is shut, and so is the har-', 'bour office.']) +
    lines(72, 140, [
      'It is a quay that is very well-',
      'known to all who sail along this coast in the winter.',
    ]);
  expect(await markdownOf(page)).toMatch(/the harbour office\.\n\n.* well-known to/);
});

test('rules that a phrase runs out of are no table', async () => {
  const rules =
    [100, 130, 160].map((y) => rule(100, y, 300, y)).join('') + rule(200, 100, 200, 160);
  const labels = text(110, 120, 'source') + text(110, 150, 'binary') + text(210, 120, 'unpack');
  const markdown = await markdownOf(rules + labels + text(255, 150, 'build and test the package'));
  expect(markdown).toContain('build and test the package');
  expect(markdown).toContain('may be a diagram');
});

test('a nameless font whose letters are equally wide is code', async () => {
  const codes = Array.from({ length: 26 }, (_, at) => 97 + at);
  const drawnWith = (widthOf: (code: number) => number) => {
    const font = `<</Type/Font/Subtype/Type3/FontBBox[0 0 600 700]/FontMatrix[.001 0 0 .001 0 0]/FirstChar 97/LastChar 122/Widths[${codes.map(widthOf).join(' ')}]/Encoding<</Differences[97${codes.map((code) => `/a${code}`).join('')}]>>/CharProcs<<${codes.map((code) => `/a${code} 4 0 R`).join('')}>>>>`;
    const objects = [font, stream('600 0 0 0 600 700 d1 0 0 600 700 re f')];
    return markdownOf(pdfOf([lines(72, 100, ['printvalues', 'exit'], 'X 10')], { objects }));
  };
  expect(await drawnWith(() => 600)).toContain('```\nprintvalues\nexit\n```');
  expect(await drawnWith((code) => (code === 105 ? 400 : 600))).not.toContain('```');
});
