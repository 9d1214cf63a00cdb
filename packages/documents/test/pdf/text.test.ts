import { expect, test } from 'vitest';
import { readDocument } from '../../src/index.ts';
import { fileOf, lines, markdownOf, pdfOf, stream, text } from './make.ts';

test.each([
  ['accents', 'café en août'],
  ['restricted', 'café en août'],
  ['predefined-encoding', 'Report 2026\n\n潮位は高い'],
  ['form', 'Boat name: Kestrel\n\nInsured: Fully\n\nBerth 12'],
])('reads %s.pdf', async (name, expected) => {
  expect(await markdownOf(fileOf(name))).toBe(expected);
});

test('reads right-to-left text, ligatures and merged cells as LibreOffice was given them', async () => {
  const markdown = await markdownOf(fileOf('libreoffice'));
  for (const expected of [
    'السلام عليكم، لا إله إلا الله. هذا الاختبار (رقم 12.5%) في عام 2024 مع Windows 11 والأمم المتحدة.',
    'שלום עולם (בדיקה) 1,234 שקלים עם Linux Mint היום.',
    'The word שלום עולם means peace, office waffle H2O 10^3 m. WIDE TITLE here',
    '1. First\n2. Second',
    '| Kestrel | 12 |  |\n| Kestrel |  | 14.50 |',
    '| 2 May | Salary |  | 2,100.00 |',
    '| שם | גיל |\n| --- | --- |\n| דנה | 31 |',
  ])
    expect(markdown).toContain(expected);
});

test('reads vertical text from the right', async () => {
  expect((await markdownOf(fileOf('vertical'))).replace(/\s/g, '')).toBe(
    '吾輩は猫である。名前はまだ無い。どこで生れたかとんと見当がつかぬ。「ニャーニャー」泣いていた事だけはPDFで記憶している。二つ目の段落。',
  );
});

test.each(['0 1 -1 0 792 0', '-1 0 0 -1 612 792', '0 -1 1 0 -300 700'])(
  'reads a page that is turned by %s',
  async (matrix) => {
    const content = `${matrix} cm\n${lines(72, 300, ['First', 'Second'])}`;
    expect(await markdownOf({ content, entries: '/Rotate 90' })).toBe('First\nSecond');
  },
);

test('reads glyphs that are drawn backwards, and fake bold once', async () => {
  const backwards = [...'low tide']
    .map((letter, at) => text(72 + 6 * at, 100, letter, 'C 10'))
    .reverse();
  expect(await markdownOf(backwards.join(''))).toContain('low tide');
  const once = (x: number) =>
    [...'Keep off the wall.'.split(' ').entries()]
      .map(([at, word]) => text(x + [0, 26, 41, 58][at], 100, word))
      .join('');
  expect(await markdownOf(once(72) + once(72.4) + once(72.8))).toBe('Keep off the wall.');
});

test('gives ticks, links, comments and attachments', async () => {
  const entries = `/Annots[
    <</Subtype/Widget/FT/Btn/T(a)/AS/Yes/Rect[55 690 66 701]>>
    <</Subtype/Widget/FT/Btn/T(b)/AS/Off/Rect[55 660 66 671]>>
    <</Subtype/Link/Rect[70 688 110 702]/A<</S/URI/URI(https://example.com/a)>>>>
    <</Subtype/StrikeOut/T(Ann)/Contents(Not now)/Rect[70 658 110 672]/QuadPoints[70 672 110 672 70 658 110 658]>>]`;
  const content = text(72, 100, 'Insured') + text(72, 130, 'Moored') + text(72, 160, 'End');
  const catalog = '/Names<</EmbeddedFiles<</Names[(a)<</Type/Filespec/F(fees.xlsx)>>]>>>>';
  const { parts, remarks } = await readDocument(pdfOf([{ content, entries }], { catalog }));
  expect(parts[0].markdown).toBe(
    '☒ [Insured](https://example.com/a)\n\n☐ Moored\n\n[Strikeout by Ann on "Moored": Not now]\n\nEnd',
  );
  expect(remarks).toEqual(['Attached files, not read: fees.xlsx.']);
});

test('names scans and pictures at their place, and reads only the pages asked for', async () => {
  const objects = [
    stream('a', '/Subtype/Image/Width 1/Height 1/ColorSpace/DeviceGray/BitsPerComponent 8'),
  ];
  const scan = 'q 612 0 0 792 0 0 cm /X Do Q\n';
  const figure = `${text(72, 100, 'Above')}q 300 0 0 200 72 450 cm /X Do Q\n${text(72, 400, 'Below')}`;
  const pdf = pdfOf(
    ['', scan, figure, `${scan}3 Tr ${text(72, 100, 'Found')}`, text(72, 100, 'Last')],
    { objects },
  );
  const { parts, partCount } = await readDocument(pdf, { parts: '1-4' });
  expect(partCount).toBe(5);
  expect(parts.map(({ markdown }) => markdown)).toEqual([
    '[Blank page]',
    '[No text on this page. It is a scan or a picture.]',
    'Above\n\n[Picture]\n\nBelow',
    '[A scan. Its text was recognised by a program, and may have errors.]\n\nFound',
  ]);
});

test('says where glyphs have no Unicode', async () => {
  const font =
    '<</Type/Font/Subtype/Type1/BaseFont/Odd/FirstChar 65/LastChar 66/Widths[500 500]/Encoding<</Differences[65/g1/g2]>>>>';
  const pdf = pdfOf([text(72, 100, 'Total') + text(98, 100, 'AB', 'X 10')], { objects: [font] });
  expect(await markdownOf(pdf)).toMatch(/^Total \ufffd\n\n\[\ufffd stands for .*: 2 on this page/);
});

test('keeps text that a figure crops away out of the sentences over it', async () => {
  const figure = stream(
    text(72, 100, 'Hidden words') + text(72, 300, 'Label'),
    '/Subtype/Form/BBox[0 400 612 600]',
  );
  expect(
    await markdownOf(pdfOf([`/X Do ${text(80, 100, 'Shown words')}`], { objects: [figure] })),
  ).toBe(
    'Shown words\n\nLabel\n\n[The rest is in the file, but cropped out of view.]\n\nHidden words',
  );
});

test('names a password and damage, and reads the next file', async () => {
  await expect(markdownOf(fileOf('password'))).rejects.toThrow('protected by a password');
  await expect(markdownOf(Buffer.from('%PDF-1.4 and no more'))).rejects.toThrow('damaged');
  expect(await markdownOf(text(72, 100, 'Fine'))).toBe('Fine');
});

test.each([
  ['before a word', 97, 'Then `apt'],
  ['over its first letter', 100.5, 'Then àpt'],
])('places a combining accent that is drawn %s', async (_, x, markdown) => {
  const font =
    '<</Type/Font/Subtype/Type1/BaseFont/Odd/FirstChar 65/LastChar 65/Widths[400]/Encoding<</Differences[65/gravecomb]>>>>';
  const page = text(72, 100, 'Then ') + text(x, 100, 'A', 'X 10') + text(100, 100, 'apt');
  expect(await markdownOf(pdfOf([page], { objects: [font] }))).toBe(markdown);
});
