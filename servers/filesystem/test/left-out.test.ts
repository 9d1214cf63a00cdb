import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { pdfOf, sample } from './samples.ts';
import { start } from './start.ts';

test('a search with matches still names what it passed over, and nothing else', async () => {
  const { call } = await start({
    'plain/a.txt': 'hit(1)',
    'case/a.txt': 'hit',
    'case/B.TXT': 'hit',
    'case/C.TXT': 'other',
    'case/D.PDF': pdfOf('hit'),
    'odd/a.log': 'hit',
    'odd/a.log.1.gz': gzipSync('hit'),
    'odd/a.log.2': gzipSync('hit'),
    'odd/download': sample('lease.docx'),
    'odd/wide.log': Buffer.from('a hit\r\n', 'utf16le'),
    'built/.gitignore': 'dist',
    'built/a.js': 'hit',
    'built/dist/a.js': 'hit',
    ...Object.fromEntries(Array.from({ length: 110 }, (_, at) => [`large/${at}`, at ? '' : 'hit'])),
  });
  const search = async (path, more = {}) =>
    (await call('search_content', { path, pattern: 'hit', ...more })).text;

  expect(await search('plain')).toMatch(/1:hit\(1\)$/);
  expect(await search('plain', { pattern: 'hit\\|miss' })).toContain('no backslash');
  expect(await search('plain', { pattern: 'hit', globs: ['src/*.ts'] })).toContain('**/src/*.ts');
  expect(await search('plain', { pattern: 'hit(1)' })).toContain('With literal=true');
  expect(await search('built')).toMatch(/\[Skipped dist; includeIgnored/);
  expect(await search('large')).toMatch(/Skipped any paths.*Not searched, if there are any/);
  expect(await search('large', { pattern: 'absent' })).toBe('No matches found');
  expect(await search('odd')).toMatch(
    /a\.log\.1\.gz.*other names.*download.*Compressed.*a\.log\.2.*not UTF-8.*wide\.log/,
  );

  const globs = ['*.{txt,pdf}'];
  expect(await search('case', { globs })).toMatch(/Left out: \S+B\.TXT, \S+D\.PDF\.\]$/);
  const replacing = { path: 'case', pattern: 'hit', replacement: 'x', globs };
  expect(await call('replace_in_files', replacing)).toSucceed(/in 1 of 1 .*Left out: \S+B\.TXT/s);
});

test('a phrase over a page break is reported, whatever else matches', async () => {
  const { call } = await start({
    'a.pdf': pdfOf(
      'The fee is due within 30',
      'Page 2 of 4',
      'Days count from termi-',
      'nation on.',
    ),
    'b.pdf': pdfOf(
      'Paid to Acme) Tj 0 -80 Td (1 A footnote.',
      'Header) Tj 0 -60 Td (Holdings Ltd.',
    ),
    'c.txt': 'Acme Holdings',
  });
  const search = async (pattern) => (await call('search_content', { pattern })).text;
  expect(await search('Acme Holdings')).toMatch(/^c\.txt.*over a page break.*b\.pdf \(Page 1\)/s);
  expect(await search('from termination')).toMatch(/^No matches within a page.*a\.pdf \(Page 3\)/s);
  for (const pattern of ['Paid to', 'within 30 Page', 'Paid to.*Ltd|fee is'])
    expect(await search(pattern)).not.toContain('page break');

  const pdf = pdfOf('Paid to Acme', 'Holdings Ltd.');
  const head = 'From: a@example.org\nContent-Type: multipart/mixed; boundary=b\n\n--b\n';
  const part = 'Content-Type: application/pdf\nContent-Disposition: attachment; filename=a.pdf\n\n';
  await call('write_file', { path: 'd.eml', content: `${head}${part}${pdf}\n--b--\n` });
  expect(await search('Acme Holdings')).toMatch(/over a page break.*d\.eml/);
});

test('all the text of e-mail is searched, or the file is named', async () => {
  const divider = 'From - Mon Jan 04 10:00:00 2027\n';
  const encoded = `Subject: =?utf-8?q?Caf=C3=A9?=\nContent-Transfer-Encoding: base64\n\n${btoa('a zebra')}\n\n`;
  const box = `${divider}Subject: One\n\n>From here\nFrom me on\nNote: kept\n\n${divider}${encoded}${divider}No headers\n`;
  const versions = (plain, html) =>
    `Content-Type: multipart/alternative; boundary=b\n\n--b\n\n${plain}\n--b\nContent-Type: text/html\n\n${html}\n--b--\n`;
  const { call } = await start({
    'all.mbox': box,
    'broken.mbox': 'a zebra',
    'differs.eml': versions('Hello\n\nYour code is 8899', '<p>Hello</p>'),
    'same.eml': versions('1. Hello Ann<mailto:a@b.c> [cid:x1]', '<p><b>H</b>ello Ann</p>'),
    'stored/Inbox': box,
    'stored/17.host': `Return-Path: <a@example.org>\n${encoded}`,
    'stored/fix.patch': 'From 1a2b Mon Sep 17 00:00:00 2001\nFrom: Ann\n',
  });
  const search = async (pattern) => (await call('search_content', { pattern })).text;
  const read = async (path) => (await call('read_document', { path })).text;

  const found = await search('zebra');
  expect(found).toMatch(/^all\.mbox\nMember 2: Café\.eml:a zebra\nbroken\.mbox\n1:a zebra/);
  expect(found).toMatch(/broken\.mbox \(searched as source/);
  expect(found).toMatch(/E-mail under other names.*: \S+17\.host, \S+Inbox\. /);
  expect(await read('stored/Inbox')).toMatch(/\nFrom here\nFrom me on\nNote: kept.*a zebra/s);
  expect(await read('all.mbox')).toContain('has 3 members');
  expect(await read('stored/17.host')).toContain('a zebra');

  expect(await search('8899')).toMatch(/^differs\.eml/);
  expect(await read('differs.eml')).toMatch(/^Hello\n\n.* differs here: Your code is 8899$/);
  expect(await read('same.eml')).toBe('Hello Ann');
});
