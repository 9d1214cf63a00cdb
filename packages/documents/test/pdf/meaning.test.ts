// What changes the meaning of a page, and is not in its words.
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readDocument } from '../../src/index.ts';
import { applyView, blocksOfParts } from '../../src/views/index.ts';
import { lines, markdownOf, pdfOf, rule, stream, text } from './make.ts';

/** In Courier of this size, each letter is six points wide. */
const price = `${text(72, 100, 'Pay')}${text(96, 100, '900750', 'C 10')}`;

test.each([
  ['a stroke', rule(96, 97, 114, 97), 'Pay ~~900~~750'],
  ['a thin bar', '96 694.5 18 0.6 re f', 'Pay ~~900~~750'],
  ['two strokes', rule(72, 96, 132, 96) + rule(72, 98, 132, 98), '~~Pay 900750~~'],
  ['an underline', rule(96, 101, 114, 101), 'Pay 900750'],
  ['a bar above', rule(96, 92, 114, 92), 'Pay 900750'],
  ['a rule that goes on', rule(40, 97, 96, 97) + rule(96, 97, 114, 97), 'Pay 900750'],
  ['the side of a box', rule(96, 97, 114, 97) + rule(96, 97, 96, 130), 'Pay 900750'],
])('tells whether %s strikes text out', async (_, drawing, markdown) => {
  expect(await markdownOf(price + drawing)).toBe(markdown);
});

test('takes no fraction bar for a strike', async () => {
  const half = text(90, 96, '1', 'F 7') + rule(89, 97.5, 95, 97.5) + text(90, 103.5, '2', 'F 7');
  expect(await markdownOf(text(72, 100, 'x =') + half)).not.toContain('~~');
});

const WRAPPED = ['Card payment to a long', 'merchant name that goes', 'over three lines in all'];
function statement(valuesAt: number, padding: number): string {
  const row = (y: number, day: string, sum: string) => text(72, y, day) + text(300, y, sum);
  const [second, third] = [112 + padding, 124 + 2 * padding];
  return (
    row(100, 'Date', 'Sum') +
    text(140, 100, 'What') +
    row(second, '2 May', '1.00') +
    text(140, second, 'Opening sum of the year') +
    lines(140, third, WRAPPED) +
    row(third + 12 * valuesAt, '3 May', '45.10') +
    row(third + 36 + padding, '4 May', '7.00') +
    text(140, third + 36 + padding, 'Fee')
  );
}

test.each([0, 1, 2])('joins a wrapped cell whose row has its values on line %i', async (at) => {
  expect(await markdownOf(statement(at, 6))).toContain(
    `| 2 May | Opening sum of the year | 1.00 |\n| 3 May | ${WRAPPED.join(' ')} | 45.10 |\n| 4 May |`,
  );
});

test.each([1, 2])('lays lines out if no padding shows the row of line %i', async (at) => {
  expect(await markdownOf(statement(at, 0))).toMatch(/^```.*\n +Card payment to a long\n/s);
});

test('keeps a definition whole in spite of a wide space after a sentence', async () => {
  const page =
    text(72, 100, 'North') +
    text(140, 100, 'It floods at spring tide.') +
    text(250, 100, 'Cars must keep') +
    text(140, 112, 'away until the tide has turned at noon.') +
    text(72, 124, 'South') +
    text(140, 124, 'It stays dry all year and has much room.');
  expect(await markdownOf(page)).toContain(
    '| North | It floods at spring tide. Cars must keep away',
  );
});

test('spells a word at the end of a line as earlier pages do, whichever are read', async () => {
  const broken = (head: string, tail: string, y: number) =>
    lines(72, y, [`All of this is meant for the ${head}-`, `${tail} users.`]);
  const page = broken('non', 'root', 100) + broken('har', 'bour', 140) + broken('co', 'op', 180);
  const pdf = pdfOf([text(72, 100, 'A non-stop co-op has root rights in the harbour.'), page]);
  for (const parts of ['1-2', '2']) {
    const { markdown } = (await readDocument(pdf, { parts })).parts.at(-1);
    expect(markdown).toMatch(/ non-root .* harbour .* co-op /s);
  }
});

test('says that a page is damaged if its content fails its checksum', async () => {
  const packed = deflateSync(text(72, 100, 'Pay 900 euros'), { level: 0 }).toString('latin1');
  const pageOf = (content: string) =>
    markdownOf(
      Buffer.from(
        pdfOf([''], { objects: [stream(content, '/Filter/FlateDecode')] })
          .toString('latin1')
          .replace('/Contents 5 0 R', '/Contents[3 0 R]'),
        'latin1',
      ),
    );
  expect(await pageOf(packed)).toBe('Pay 900 euros');
  expect(await pageOf(packed.replace('900', '100'))).toMatch(/^\[This page is damaged\./);
});

test('does not call a page blank whose content is missing', async () => {
  const pdf = pdfOf(['']).toString('latin1').replace('/Contents 5', '/Contents 9');
  expect(await markdownOf(Buffer.from(pdf, 'latin1'))).toBe('[Blank or damaged page]');
});

test('finds sections by their numbers, and names those of the same title', async () => {
  const pageOf = (titles: string[]) =>
    titles
      .map(
        (title, at) =>
          text(72, 60 + 80 * at, title, 'B 20') +
          text(72, 90 + 80 * at, `The words that stand under ${title} here.`),
      )
      .join('');
  const { parts } = await readDocument(
    pdfOf([
      text(72, 20, 'Chapter 3', 'B 20') +
        text(72, 760, '3.4. North 7', 'B 10') +
        pageOf(['Quays', '3.4. North', '3.4.1. Fees', 'Note']),
      pageOf([
        '3.4.1.1. Cash',
        '3.4.1.1.1. Coins',
        '3.4.2. Rules',
        '3.5. South',
        '3.5.1. Fees',
        'Note',
        '3.5.2. Tides',
        '4. Boats',
      ]),
    ]),
  );
  const read = (section: string) => {
    const { text, remarks } = applyView(
      { main: () => blocksOfParts(parts, section) },
      'file:///a',
      { section },
    );
    return {
      under: [...text.matchAll(/under (?:[\d.]+ )?(\w+)/g)].map(([, word]) => word).join(' '),
      remarks,
    };
  };
  expect(read('3.4')).toEqual({ under: 'North Fees Note Cash Coins Rules', remarks: [] });
  expect(read('3.4.2').under).toBe('Rules');
  expect(read('Cash').under).toBe('Cash Coins');
  for (const name of ['Chapter 3', 'Quays']) expect(read(name).under).toMatch(/^Quays .* Tides$/);
  expect(read('Fees').remarks).toEqual([
    'This is the first of 2 sections that fit. The others: "3.5.1. Fees".',
  ]);
  expect(read('Note').remarks[0]).toContain('"3.5. South > Note"');
  expect(read('3.5. South > Note')).toEqual({ under: 'Note', remarks: [] });
});

const PROSE = 'These are the ordinary words of a page, and they outnumber those of its titles.';

test('a numbered heading may have two lines or code, and ends the section before it', async () => {
  const { parts } = await readDocument(
    pdfOf([
      text(72, 60, '1. Start', 'B 14') + text(72, 90, PROSE),
      text(72, 60, PROSE, 'F 11') +
        text(72, 100, '2. Use', 'B 14') +
        lines(72, 140, ['2.1. A title that is so long that it', 'needs a second line'], 'B 11') +
        text(72, 190, PROSE, 'F 11') +
        text(72, 230, '2.2. About', 'B 11') +
        text(131, 230, 'zoo', 'C 11') +
        text(72, 260, PROSE, 'F 11'),
    ]),
  );
  const outline = applyView({ main: () => blocksOfParts(parts) }, 'file:///a', { outline: true });
  const headings = [...outline.text.matchAll(/^(#+ \d.*) \((\d+) characters/gm)];
  expect(headings.map(([, heading]) => heading)).toEqual([
    '##### 1. Start',
    '##### 2. Use',
    '###### 2.1. A title that is so long that it needs a second line',
    '###### 2.2. About zoo',
  ]);
  // The size of a section includes what is on the next page.
  expect(Number(headings[0]?.[2])).toBeGreaterThan(2 * PROSE.length);
});

test.each([
  ['between two words', '96.6 692 3 0.4 re f', 'read_value'],
  ['before a word', '68.6 692 3 0.4 re f', '_read value'],
  ['under a letter', '78 692 5 0.4 re f', 'read value'],
])('tells whether a short line %s is an underscore', async (_, drawing, markdown) => {
  const words = text(72, 100, 'read', 'C 10') + text(100, 100, 'value', 'C 10');
  expect(await markdownOf(words + drawing)).toContain(markdown);
});

test('joins a divided word in capitals only if the page has it whole', async () => {
  const paragraph = [
    'One element is OPTIONAL, and the next is also OP-',
    'TIONAL, as it says in the manual that is on the CD-',
    'ROM in the box.',
  ];
  expect(await markdownOf(lines(72, 100, paragraph))).toMatch(/also OPTIONAL, .* CD-ROM/);
});
