// What LibreOffice does not write, in files made by hand.
import CFB from 'cfb';
import { expect, test } from 'vitest';
import { isDocumentName, readDocument, UnknownFormatError } from '../src/index.ts';
import { markdownTable } from '../src/markdown/table.ts';
import { markdownOf, sample, zipOf } from './read-sample.ts';

const relationships = (targets: Record<string, string>) =>
  `<Relationships>${Object.entries(targets)
    .map(([type, target]) => `<Relationship Id="${type}" Type="x/${type}" Target="${target}"/>`)
    .join('')}</Relationships>`;
const docx = (body: string, parts: Record<string, string> = {}) =>
  zipOf({
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': relationships({ officeDocument: 'word/document.xml' }),
    'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`,
    'word/_rels/document.xml.rels': relationships(
      Object.fromEntries(Object.keys(parts).map((type) => [type, type])),
    ),
    ...Object.fromEntries(Object.entries(parts).map(([type, xml]) => [`word/${type}`, xml])),
  });
const run = (text: string) => `<w:r><w:t>${text}</w:t></w:r>`;

test('lists of one definition count on, unless restarted, and a deleted item takes no number', async () => {
  const item = (list: number, text: string, mark = '') =>
    `<w:p><w:pPr><w:numPr><w:numId w:val="${list}"/></w:numPr><w:rPr>${mark}</w:rPr></w:pPr>${text}</w:p>`;
  const use = (id: number, inner = '') =>
    `<w:num w:numId="${id}"><w:abstractNumId w:val="0"/>${inner}</w:num>`;
  const numbering = `<w:numbering><w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="10"/><w:numFmt w:val="chineseCounting"/><w:lvlText w:val="第%1条"/></w:lvl></w:abstractNum>${use(1)}${use(2)}${use(3, '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>')}</w:numbering>`;
  const body =
    item(1, run('a')) +
    item(1, `<w:del>${run('b')}</w:del>`, '<w:del/>') +
    item(2, run('c')) +
    item(3, run('d')) +
    item(3, run('e'));
  expect(await markdownOf(docx(body, { numbering }))).toBe(
    '- 第十条 a\n\n[deleted: b]\n\n- 第十一条 c\n- 第一条 d\n- 第二条 e',
  );
});

test('SmartArt, inserted HTML, an object, a symbol and an empty form control', async () => {
  const point = (id: string) => `<pt modelId="${id}"><t><p><r><t>${id}</t></r></p></t></pt>`;
  const diagramData = `<dataModel><ptLst><pt modelId="0"/>${point('Clerk')}${point('Boss')}</ptLst><cxnLst><cxn srcId="0" destId="Boss"/><cxn srcId="Boss" destId="Clerk"/></cxnLst></dataModel>`;
  const body = `<w:p><w:r><w:drawing><dgm:relIds r:dm="diagramData"/></w:drawing></w:r></w:p><w:altChunk r:id="aFChunk"/>
    <w:p><w:r><w:object><o:OLEObject ProgID="Excel.Sheet.12"/></w:object><w:sym w:font="Symbol" w:char="F06D"/></w:r>
    <w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>${run('Name')}</w:sdtContent></w:sdt></w:p>`;
  expect(await markdownOf(docx(body, { diagramData, aFChunk: '<html><h2>Terms</h2>' }))).toBe(
    '[SmartArt]\n\n- Boss\n  - Clerk\n\n## Terms\n\n[Embedded object: Excel.Sheet.12]μ[not filled in: Name]',
  );
});

test('RTF in code pages, with fallback characters and a missing end', async () => {
  const rtf = String.raw`{\rtf1\ansi{\fonttbl{\f0\fcharset204 A;}{\f1\fcharset128 B;}}{\f0 \'e4\'e0} {\f1 \'95\\} {\uc2\u26524\'3f\'3f}\u-10179?\u-8704? \{x\}`;
  expect(await readDocument(Buffer.from(rtf))).toMatchObject({
    parts: [{ markdown: 'да 表 果😀 {x}' }],
    remarks: ['The file is cut short: its end is missing.'],
  });
});

test('HTML under the name of a workbook, and XHTML with an empty title', async () => {
  const table = '<table><tr><th>a<th>b<tr><td>1<td>2</table>';
  expect(await markdownOf(table, { name: 'export.xls' })).toContain('| 1 | 2 |');
  expect(
    await markdownOf('<?xml version="1.0"?><html><head><title/></head><body>Kept</body></html>'),
  ).toBe('Kept');
});

test('a notebook gives cells and short outputs', async () => {
  const outputs = [
    { data: { 'image/png': 'A'.repeat(200_000), 'text/plain': ['<Figure>'] } },
    { text: `first${'.'.repeat(5000)}last` },
    { ename: 'KeyError', evalue: '\x1b[31mx\x1b[0m' },
  ];
  const cells = [
    { cell_type: 'markdown', source: ['# A\n', 'b'] },
    { cell_type: 'code', source: 'plot()', outputs },
  ];
  const notebook = JSON.stringify({ cells, metadata: { language_info: { name: 'python' } } });
  const markdown = await markdownOf(`\ufeff${notebook}`, { name: 'A.IPYNB' });
  expect(markdown).toContain(
    '# A\nb\n\n<!-- Cell 2 -->\n\n```python\nplot()\n```\n\n[Picture: <Figure>]',
  );
  expect(markdown).toMatch(/first\.+\n\[3009 characters left out\]\n\.+last.*KeyError: x\n/s);
});

test('an e-mail lists its attachments, and reads the one that is named', async () => {
  const mail = `From: Ann <ann@example.com>\nSubject: =?utf-8?q?Caf=C3=A9?=\nMIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=b\n
--b\nContent-Type: text/plain; charset=iso-8859-1\nContent-Transfer-Encoding: quoted-printable\n\nVoil=E0
--b\nContent-Type: application/octet-stream\nContent-Disposition: attachment; filename=r.docx\nContent-Transfer-Encoding: base64\n
${sample('report.docx').toString('base64')}\n--b--\n`;
  expect(await markdownOf(mail)).toMatch(
    /^From: Ann <ann@example.com>\nSubject: Café\n\nVoilà\n\nAttachments:\n\n1. r.docx \(/,
  );
  expect(await markdownOf(mail, { parts: 'r.docx' })).toMatch(/^# Member 1: r.docx\n\n# 1 Harvest/);
});

test('an Outlook message in the code page of its locale', async () => {
  const file = CFB.utils.cfb_new();
  const russian = Buffer.concat([
    Buffer.alloc(32),
    Buffer.from('0300f13f000000001904000000000000', 'hex'),
  ]);
  const streams = {
    '__properties_version1.0': russian,
    '__substg1.0_1000001E': Buffer.from([0xe4, 0xe0]),
    '__attach_version1.0_#00000000/__properties_version1.0': Buffer.alloc(8),
    '__attach_version1.0_#00000000/__substg1.0_3707001F': Buffer.from('a.txt', 'utf16le'),
    '__attach_version1.0_#00000000/__substg1.0_37010102': Buffer.from('inside'),
  };
  for (const [name, bytes] of Object.entries(streams)) CFB.utils.cfb_add(file, `/${name}`, bytes);
  expect(await markdownOf(CFB.write(file, { type: 'buffer' }), { allMembers: true })).toBe(
    'да\n\nAttachments:\n\n1. a.txt (6 B)\n\n# Member 1: a.txt\n\ninside',
  );
});

/** RTF as Outlook stores it when it does not compress it. */
function storedRtf(rtf) {
  const head = Buffer.alloc(16);
  head.writeUInt32LE(rtf.length + 12, 0);
  head.writeUInt32LE(rtf.length, 4);
  head.write('MELA', 8);
  return Buffer.concat([head, Buffer.from(rtf)]);
}

test.each([
  ['HTML', '1013001F', Buffer.from('<p>Pay <s>40</s> 50', 'utf16le'), /^Pay ~~40~~ 50$/],
  ['RTF', '10090102', storedRtf(String.raw`{\rtf1 Pay {\strike 40} 50}`), /^Pay ~~40~~ 50$/],
  [
    'HTML in RTF',
    '10090102',
    storedRtf(String.raw`{\rtf1\fromhtml1 Pay {\*\htmltag <s>}40{\*\htmltag </s>} 50}`),
    /^Pay 40 50\n\n\[This is the plain-text version/,
  ],
  ['damaged RTF', '10090102', Buffer.from('x'), /^Pay 40 50\n\n\[This is the plain-text version/],
])(
  'a strikeout in an Outlook message with %s is not lost in silence',
  async (_, id, body, text) => {
    const file = CFB.utils.cfb_new();
    CFB.utils.cfb_add(file, '/__properties_version1.0', Buffer.alloc(32));
    CFB.utils.cfb_add(file, '/__substg1.0_1000001F', Buffer.from('Pay 40 50', 'utf16le'));
    CFB.utils.cfb_add(file, `/__substg1.0_${id}`, body);
    expect(await markdownOf(CFB.write(file, { type: 'buffer' }))).toMatch(text);
  },
);

test('a zip says why a member was not read, and reads the others', async () => {
  const deep = [1, 2, 3].reduce((inner) => zipOf({ 'z.zip': inner }), zipOf({ 'a.txt': 'bottom' }));
  const zip = zipOf({
    '.env': 'KEY=1',
    'a.bin': new Uint8Array(4),
    'a.txt': 'text',
    'z.zip': deep,
  });
  const { parts } = await readDocument(Buffer.concat([zip, Buffer.from('\n')]), {
    allMembers: true,
    isBlocked: (name) => name === '.env',
  });
  expect(parts.map(({ markdown }) => markdown)).toEqual([
    expect.stringContaining('3. a.txt (4 B)'),
    '[Not read. .env is blocked.]',
    '[Not read. It is neither text nor a document.]',
    'text',
    expect.stringContaining('more than 3 containers deep'),
  ]);
});

test('plain text with the name of a document is told apart', async () => {
  expect(['a.DOT', 'docx', 'a.ts'].map(isDocumentName)).toEqual([true, false, false]);
  await expect(markdownOf('digraph {}', { name: 'a.dot' })).rejects.toThrow(UnknownFormatError);
});

test('a field that never ends, and a sign in a cell, lose no text', async () => {
  const body = `<w:p><w:r><w:fldChar w:fldCharType="begin"/></w:r>${run('Kept')}</w:p>`;
  expect(await markdownOf(docx(body))).toBe('[Field with no end: Kept]');
  expect(markdownTable([['# of crates', 'a\nb']])).toContain('| # of crates | a<br>b |');
});

test('an equation is TeX, and its commands do not run into letters', async () => {
  const sum = `<m:nary><m:naryPr><m:chr m:val="∑"/></m:naryPr><m:sub>${run('i')}</m:sub><m:sup/><m:e>${run('π')}${run('r×s')}</m:e></m:nary>`;
  expect(
    await markdownOf(docx(`<w:p><m:oMathPara><m:oMath>${sum}</m:oMath></m:oMathPara></w:p>`)),
  ).toBe('$$\\sum_{i} \\pi r\\times s$$');
});

test.each(['\r\n', '\r'])('a page saved as MHTML, with lines that end in %j', async (end) => {
  const page = `From: <Saved by Blink>\nSnapshot-Content-Location: https://example.com/a/\nSubject: Map\nMIME-Version: 1.0
Content-Type: multipart/related; boundary=b\n\n--b\nContent-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n
<h1>Caf=C3=A9</h1><a href=3D"b">Next</a>\n--b\nContent-Type: text/css\n\nh1{}\n--b--\n`;
  expect(await markdownOf(page.replaceAll('\n', end), { name: 'a.mhtml' })).toBe(
    'From: https://example.com/a/\nSubject: Map\n\n# Café\n\n[Next](https://example.com/a/b)',
  );
});

test('a simple field keeps its link', async () => {
  const field = `<w:fldSimple w:instr='HYPERLINK "https://example.com/map"'>${run('the map')}</w:fldSimple>`;
  expect(await markdownOf(docx(`<w:p>${field}${run(', then')}</w:p>`))).toBe(
    '[the map](https://example.com/map), then',
  );
});

test('a deeply nested formula gets a clear error', async () => {
  const page = `<html><math>${'<mrow>'.repeat(2000)}<mi>x</mi>`;
  await expect(markdownOf(page, { name: 'a.html' })).rejects.toThrow(/nest/);
});
