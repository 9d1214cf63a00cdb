import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { snapshotOf } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { withoutMarks } from '../src/documents/plain-text.ts';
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
  const text = await search({ pattern: 'quartermaster' });
  expect(text).toContain(`${at('notes.txt')}\n1:quartermaster`);
  expect(text).toContain(`${at('deep/REPORT.PDF')}\nPage 2:The quartermaster signs`);
  expect(text).toContain(`${at('lease.docx')}\nText:The tenant's whole deposit`);
  expect(text).toContain(`${at('plan.pptx')}\nSlide 2:Ask the quartermaster`);

  expect(await search({ pattern: "tenant's whole dep", literal: true })).toContain('lease.docx');
  expect(await search({ pattern: 'tenant’s', path: 'lease.docx' })).toContain('deposit');
  expect(await search({ pattern: 'quarter', globs: ['*.pptx'], countOnly: true })).toMatch(
    /^[^\n]*plan\.pptx:1\n\n/,
  );
  expect(await search({ pattern: 'OPENING' })).toContain('With ignoreCase=true there are matches');

  writeFileSync(at('deep/REPORT.PDF'), pdfOf('An opening', 'The harbormaster signs.'));
  expect(await search({ pattern: 'harbormaster' })).toContain('Page 2:The harbormaster');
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
  expect(text).toMatch(/broken\.docx \(.*damaged.*scan\.pdf \(no text on page 2\).*7z \(no reader/);
  expect((await call('search_content', { pattern: 'needle' })).text).toContain('1:digraph');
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
      expect(await call(tool, { path, content: 'x' })).toFailWith("is a document's file");
  }
  expect(await call('write_file', { path: 'new.xlsx', content: 'a,b' })).toFailWith('.csv');
  await call('replace_in_files', { pattern: 'opening', replacement: 'x' });
  expect(snapshotOf(root)).toEqual(before);
});

test.each([
  ['**a *b* c** [d](http://e) f\\_g', 'a b c d f_g <http://e>'],
  ['2 * 3 * 4, \\*x\\* and `a\\_b`', '2 * 3 * 4, *x* and `a\\_b`'],
  ['```\n*p = *q\n```', '```\n*p = *q\n```'],
])('%j is searched as %j', (markdown, text) => {
  expect(withoutMarks(markdown)).toBe(text);
});
