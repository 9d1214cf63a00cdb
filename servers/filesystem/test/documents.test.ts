import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { snapshotOf } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { linesWithoutMarks } from '../src/documents/plain-text.ts';
import { pdfOf, sample } from './samples.ts';
import { allPages, start } from './start.ts';

const FILES = {
  'lease.docx': sample('lease.docx'),
  'plan.pptx': sample('plan.pptx'),
  'deep/REPORT.PDF': pdfOf('An opening', 'The quartermaster signs'),
  'notes.txt': 'quartermaster\n',
};

test('a search finds a word in a PDF, a Word file and a deck, and gives its place', async () => {
  const { call, at } = await start(FILES);
  const search = async (query) => (await call('search_content', query)).text;
  const text = await search({ path: at('.'), pattern: 'quartermaster' });
  expect(text).toContain(`${at('notes.txt')}\n1:quartermaster`);
  expect(text).toContain(`${at('deep/REPORT.PDF')}\nPage 2:The quartermaster signs`);
  expect(text).toContain(`${at('lease.docx')}\nText:The tenant’s whole deposit`);
  expect(text).toContain(`${at('plan.pptx')}\nSlide 2:Ask the quartermaster`);

  expect(await search({ pattern: "tenant's whole dep", literal: true })).toContain('lease.docx');
  expect(await search({ pattern: 'tenant’s', path: 'lease.docx' })).toContain('deposit');
  expect(await search({ pattern: 'quarter', globs: ['*.pptx'], countOnly: true })).toMatch(
    /^[^\n]*plan\.pptx:1$/,
  );
  expect(await search({ pattern: 'opening remarks' })).toContain('can split a phrase');
  expect(await search({ pattern: 'OPENING' })).toContain('With ignoreCase=true there are matches');

  writeFileSync(at('deep/REPORT.PDF'), pdfOf('An opening', 'The harbormaster signs.'));
  expect(await search({ pattern: 'harbormaster' })).toContain('Page 2:The harbormaster');
});

test('a phrase is found as a reader sees it, however the document breaks or spells it', async () => {
  const long = 'This sentence is long enough to be prose, and it runs on into the';
  const { call } = await start({
    'a.rtf': String.raw`{\rtf1 Acme Holdings\line Limited {\super 1} signs\par Total:\tab EUR 1,234,567\par 120 m{\super 2} in 2020\endash 2024 for nonroot (a+b) users\par}`,
    'b.eml': 'From: a@example.org\n\n> the termination\n> fee is due\n',
    'c.pdf': pdfOf(long, 'following page.').replace('300 200]', '900 200]'),
  });
  const phrases = ['Holdings Limited signs', 'Total: EUR 1234567', '120 m2', '120 m²', '2020-2024'];
  for (const pattern of [...phrases, 'non-root (a+b)', 'termination fee', 'into the following']) {
    const { text } = await call('search_content', { pattern, literal: true });
    expect(text, pattern).toMatch(/^\S+\.(rtf|eml|pdf)\n/);
  }
  for (const pattern of [
    String.raw`(?P<n1>\d{3}) [^x]+ in \p{Nd}+`,
    'Acme +Hold|[]x-]',
    '2020\\-20',
  ])
    expect((await call('search_content', { pattern })).text, pattern).toContain('a.rtf\n');
  for (const pattern of ['12 m', 'Acme[^z]*users', 'Holdings Total'])
    expect((await call('search_content', { pattern })).text, pattern).toMatch(/^No matches/);
  const { text } = await call('replace_in_files', { pattern: 'Acme', replacement: 'Müller' });
  expect(text).toMatch(/^Nothing to replace.*left alone: .*a\.rtf.*b\.eml/s);
});

test('a document under another name is named, and searched when it is the path', async () => {
  const { call } = await start({ download: sample('lease.docx'), 'a.html': 'A &amp; B' });
  const { text } = await call('search_content', { pattern: 'deposit' });
  expect(text).toMatch(/searched as source.*under other names.*download/);
  expect(await call('search_content', { pattern: 'deposit', path: 'download' })).toSucceed(/whole/);
});

test('a search names what it could not search, and reads text that is only named like a document', async () => {
  const { call } = await start({
    'broken.docx': sample('lease.docx').subarray(0, 900),
    'scan.pdf': pdfOf('Cover', null),
    'old.7z': '\0',
    'graph.dot': 'digraph { needle }',
  });
  const { text } = await call('search_content', { pattern: 'absent' });
  expect(text).toMatch(/^Nothing matched in what could be read/);
  expect(text).toMatch(
    /broken\.docx \(.*damaged.*scan\.pdf \(no text on page 2\).*7z \(unsupported/,
  );
  expect((await call('search_content', { pattern: 'needle' })).text).toContain('1:digraph');
});

test('a search finds a word with an unnamed ligature, and says that others may be missed', async () => {
  const { call } = await start({ 'tex.pdf': pdfOf(String.raw`The coe\036cient is \020tangled`) });
  const search = async (pattern) => (await call('search_content', { pattern })).text;
  expect(await search('coefficient')).toMatch(/^tex\.pdf\nPage 1:The coe\ufffdcient/);
  expect(await search('fit')).toMatch(/^Nothing matched.*tex\.pdf \(some characters unreadable/s);
  expect(await call('read_document', { path: 'tex.pdf', find: 'absent' })).toSucceed(/may miss/);
});

test("blocks hold for a zip's members and for kept text, which ages as undo steps do", async () => {
  const files = { 'project.zip': sample('project.zip'), 'lease.docx': sample('lease.docx') };
  const open = await start(files, { args: ['--allow-credentials'] });
  const query = { pattern: 'hunter2|deposit|a\\*b\\*c' };
  expect((await open.call('search_content', query)).text).toContain('TOKEN=hunter2');

  const kept = join(open.state, 'filesystem/document-text');
  const old = readdirSync(kept);
  for (const name of old) utimesSync(join(kept, name), 0, 0);
  const args = [open.root, '--deny', '*.docx'];
  const { call } = await start({}, { args, state: open.state });
  const { text } = await call('search_content', { ...query, path: open.root });
  expect(text).toContain('a*b*c');
  expect(text).not.toMatch(/hunter2|deposit/);
  const member = await call('read_document', { path: open.at('project.zip'), parts: 'app/.env' });
  expect(member.text).toContain('app/.env is blocked');
  expect(readdirSync(kept).filter((name) => old.includes(name))).toEqual([]);
});

test('a document is read whole, by page, by section or by words', async () => {
  const { call } = await start(FILES);
  const read = async (path, view) => (await call('read_document', { path, ...view })).text;
  expect(await read('lease.docx')).toMatch(/^# Lease\n\nThe tenant’s \*\*whole\*\* deposit/);
  expect(await read('lease.docx', { section: 'notice' })).toBe('# Notice\n\nThree months.');
  expect(await read('lease.docx', { outline: true })).toMatch(/Lease.*Notice/s);
  expect(await read('deep/REPORT.PDF', { parts: '2' })).toBe(
    '<!-- Page 2 -->\n\nThe quartermaster signs\n\n[The file has 2 pages.]',
  );
  expect(await read('deep/REPORT.PDF', { find: 'signs' })).toMatch(/Page 2.*quartermaster/s);
  expect(await read('plan.pptx', { find: 'quartermaster' })).toMatch(/^## Slide 2/);
  expect(await read('plan.pptx', { parts: '3' })).toContain('There is no slide "3"');
  expect(await read('notes.txt')).toContain('Use read_text_file');
});

test('pages of a long document lose nothing, even of one long line', async () => {
  const words = Array.from({ length: 900 }, (_, at) => `w${at}`);
  const pages = Array.from({ length: 30 }, (_, at) => words.slice(at * 30, at * 30 + 30).join(' '));
  const { call } = await start({ 'a.pdf': pdfOf(...pages) }, { args: ['--max-output', '1000'] });
  const read = await allPages(call, 'read_document', { path: 'a.pdf' });
  expect(read.flatMap(({ content }) => content.match(/w\d+/g) ?? [])).toEqual(words);
});

test('the text tools point to read_document, and do not write over a document', async () => {
  const { call, edit, root } = await start(FILES);
  const before = snapshotOf(root);
  for (const path of ['lease.docx', 'deep/REPORT.PDF']) {
    expect(await call('read_text_file', { path })).toFailWith('read_document');
    expect(await edit(path, 'An opening', 'x')).toFailWith('cannot edit it');
    for (const tool of ['write_file', 'append_file'])
      expect(await call(tool, { path, content: 'x' })).toFailWith('writes only plain text');
  }
  expect(await call('write_file', { path: 'new.xlsx', content: 'a,b' })).toFailWith('.csv');
  await call('replace_in_files', { pattern: 'opening', replacement: 'x' });
  expect(snapshotOf(root)).toEqual(before);
});

test.each([
  ['**a *b* c** [d](http://e) f\\_g', 'a b c d f_g <http://e>'],
  ['of [deleted by A: ten][inserted by A: six] days[^1].', 'of six days. [deleted by A: ten]'],
  ['2 * 3 * 4, \\*x\\* and `a\\_b`', '2 * 3 * 4, *x* and `a\\_b`'],
  ['```\n*p = *q\n```', '```\n*p = *q\n```'],
])('%j is searched as %j', (markdown, text) => {
  expect(linesWithoutMarks(markdown).join('\n')).toBe(text);
});

test.each([
  ['pdf', String.raw`*.c* x %*% y %*% z \\host\a\.b [^0-9] f[i](x)`],
  ['xlsx', String.raw`| 1 | *a* | \\host\share |`],
  ['docx', String.raw`COUNT(*), COUNT(*), 2*3*4, x**2+y**2, DEB_*_CPU or DEB_*_OS in \\host`],
  ['html', '`*a*` and `**b**`'],
])("a search keeps a %s file's own signs", (format, text) => {
  expect(linesWithoutMarks(text, format)).toEqual([text]);
});

test('marks are removed from a format that is not HTML', () => {
  const markdown = '\\# **a** (*b*) *x*_i[^1] [c](d.doc)\n| e \\| f |';
  expect(linesWithoutMarks(markdown, 'docx')).toEqual(['# a (b) x_i c <d.doc>', '| e | f |']);
});

test('a search finds asterisks in a PDF, and a phrase that runs into a heading', async () => {
  const { call } = await start({
    'a.pdf': pdfOf('Set DEB_*_CPU or DEB_*_OS'),
    'b.rtf': String.raw`{\rtf1{\stylesheet{\s1 heading 1;}}See the part\par\s1 Late fees\par}`,
  });
  const search = (pattern) => call('search_content', { pattern, literal: true });
  expect(await search('DEB_*_CPU')).toSucceed(/Page 1:Set DEB_\*_CPU or DEB_\*_OS/);
  expect(await search('the part Late fees')).toSucceed(/Text:# Late fees/);
});
