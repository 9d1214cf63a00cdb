import { expect, test } from 'vitest';
import { MarkdownWriter, parseHtml } from '../src/html/index.ts';
import { applyView } from '../src/views/index.ts';

const REFERENCE = `<h1>Types</h1><p>See also dict.get, below.</p>
  <dl><dt id="dict">class dict</dt><dd><p>A mapping.</p>
    <dl><dt id="dict.get">get(key)</dt><dt>get(key, default)</dt><dd><p>Return the value.<p id="more">Never raises.</dd></dl>
    <dl><dt id="dict.__len__"><b>__len__</b>()</dt><dd><p>Count the items.</dd></dl>
  </dd></dl><p>Afterword.</p><h2>1) Sets *</h2><p>Added in 2.4<p>No item is there twice.`;
const GET = 'get(key)\n\nget(key, default)\n\nReturn the value.\n\nNever raises.';

function read(view, fragment = '') {
  const base = 'https://site.test/';
  const main = () => new MarkdownWriter({ base }).blocksOf(parseHtml(REFERENCE).children);
  return applyView({ main }, base + fragment, view).text;
}

test('a fragment or a section gives one entry of a reference', () => {
  expect(read({}, '#dict.get')).toBe(GET);
  expect(read({ section: 'get' })).toBe(GET);
  expect(read({}, '#more')).toBe('Never raises.');
  expect(read({}, '#dict')).toMatch(/^class dict.*Count the items\.$/s);
});

test('find gives the entry that defines a name first, and whole', () => {
  expect(read({ find: 'dict.get()' })).toBe(
    `# Types\n\nclass dict\n\n${GET}\n\nSee also dict.get, below.`,
  );
  expect(read({ find: '__len__' })).toMatch(/len.*\(\)\*?\n\nCount the items\.$/);
  expect(read({ find: 'raises' })).toMatch(
    /^# Types\n\nclass dict\n\nget\(key.*\)\n\nNever raises\.$/s,
  );
});

test('find gives the opening of a section whose heading matches', () => {
  expect(read({ find: 'sets' })).toMatch(/^## 1\) Sets.*twice\.$/s);
  expect(read({ outline: true })).toContain('## 1) Sets * (');
});
