// Files that LibreOffice and XlsxWriter wrote. One source must read the same in every format.
import { expect, test } from 'vitest';
import { readDocument } from '../src/index.ts';
import { markdownOf, sample } from './read-sample.ts';

const REPORT = String.raw`# 1 Harvest

A **good** year, in total 10^3 crates.[^1] See [the map](https://example.com/map).[^endnote-1]

Pay in [deleted by Ann: thirty][inserted by Ann: sixty] days.[^comment-1] [hidden: Ask Bo.]

## 1.1 Steps

4. Pick
   - (a) Apples
   - (b) Pears

\# Not a heading

5. Pack

果樹園の報告 דוח המטע تقرير البستان café 🍎

- Rest

| Field | Crates |  |
| --- | --- | --- |
| North | a\|b | 12 |
| North | \| in \| out \| | 34 |

Before and after.

Boxed words

[Picture: A tree]

Area $\frac{r^{2}}{4}$

Organic ☒grade high

Header: Draft only

Footer: Orchard Ltd

[^1]: Counted twice.

[^endnote-1]: Drawn in May.

[^comment-1]: Comment by Ann: Too long?`;

test.each([
  ['docx', REPORT],
  ['odt', REPORT],
  ['rtf', REPORT.replace('☒', '[Checkbox: its state is not stored]')],
  ['doc', REPORT.replace(/\[Picture.*\]|\$.*\$/g, '[Picture]')],
])('a report as .%s, told by its bytes', async (format, markdown) => {
  const document = await readDocument(sample(`report.${format}`), { name: 'wrong.pdf' });
  expect(document).toMatchObject({ format, parts: [{ markdown }], remarks: [] });
});

test.each(['pptx', 'ppt', 'odp'])('a deck as .%s', async (format) => {
  const deck = sample(`deck.${format}`);
  const { parts, remarks } = await readDocument(deck);
  expect(parts[0]?.markdown).toContain('## Harvest\n\n1. Pick\n   - 林檎\n2. Pack');
  expect(parts[0]?.markdown).toContain('Speaker notes: Speak slowly.');
  expect(parts[0]?.markdown).toContain('Comment by Ann: Too long?');
  expect(remarks).toEqual(["The slides' background says: Internal"]);
  expect((await markdownOf(deck, { parts: '2-' })).replace(': A tree', '')).toBe(
    '# Slide 2 (hidden)\n\n| Field | Crates |\n| --- | --- |\n| North | 12 |\n| North | 34 |\n\nGrouped words\n\n[Picture]',
  );
  await expect(readDocument(deck, { parts: '1,3' })).rejects.toThrow(
    'There is no slide "3". The file has 2.',
  );
});

test.each(['xlsx', 'xls', 'ods'])('a workbook as .%s', async (format) => {
  const book = sample(`costs.${format}`);
  const costs = await markdownOf(book, { parts: '1' });
  expect(costs).toContain('| 4 | Share | 25% |\n| 5 (hidden) | Old | 7 |\n\nMerged cells: A1:B1');
  expect(costs).toMatch(/Comment on B3( by Ann)?: Too much\?/);
  expect(costs).toContain('Boxed words');
  expect(costs).toContain(
    format === 'xls'
      ? '[Chart]'
      : '[Chart: Spending]\n\n|  | Euros |\n| --- | --- |\n| Ladders | 120 |',
  );
  expect(await markdownOf(book, { parts: 'secret' })).toBe(
    '# Sheet 2: Secret (hidden)\n\n|  | C |\n| --- | --- |\n| 2 | 果樹園 |',
  );
  await expect(readDocument(book, { parts: 'Sales' })).rejects.toThrow('has 2: "Costs", "Secret"');
});

test('a book', async () => {
  const { title, parts } = await readDocument(sample('report.epub'));
  expect(title).toBe('Orchard report');
  expect(parts).toMatchObject([
    { kind: 'chapter', number: 1, markdown: expect.stringContaining('果樹園の報告') },
  ]);
});

test.each(['xlsx', 'xls', 'ods'])('printed margins and links in .%s', async (format) => {
  const { parts } = await readDocument(sample(`printed.${format}`));
  expect(parts[0]?.markdown).toContain(
    'Links in cells: https://example.com/fees\n\nHeader: R&D Draft\n\nFooter: Secret, page [page]',
  );
  expect(parts[1]?.markdown).not.toMatch(/Header|Footer/);
});

test('a link in .ppt', async () => {
  expect(await markdownOf(sample('linked.ppt'))).toContain(
    'See [the map](https://example.com/map) first.',
  );
});
