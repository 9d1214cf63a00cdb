import { expect, test } from 'vitest';
import { MarkdownWriter, parseHtml } from '../src/html/index.ts';
import { applyView } from '../src/views/index.ts';

const REFERENCE = `<h1>Types</h1><p>See also dict.get, below.</p>
  <dl><dt id="dict">class dict</dt><dd><p>A mapping.</p>
    <dl><dt id="dict.get">get(key)</dt><dt>get(key, default)</dt><dd><p>Return the value.<p id="more">Never raises.</dd></dl>
    <dl><dt id="dict.__len__"><b>__len__</b>()</dt><dd><p>Count the items.</dd></dl>
  </dd></dl><p>Afterword.</p><h2>1) Sets *</h2><p>Added in 2.4<p>No item is there twice.`;
const GET = 'get(key)\n\nget(key, default)\n\nReturn the value.\n\nNever raises.';

function read(view, fragment = '', html = REFERENCE) {
  const base = 'https://site.test/';
  const main = () => new MarkdownWriter({ base }).blocksOf(parseHtml(html).children);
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
    `# Types\n\nclass dict\n\n${GET}\n\n…\n\nSee also dict.get, below.`,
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

const entry = (name) => `<a name=${name}></a><p><b>${name}</b><blockquote>On ${name}.</blockquote>`;
test.each([
  [
    'after an unclosed paragraph',
    '<h3>A</h3><p>Safe.<a name=x></a><h3>B</h3><p>Fatal.<h3>C</h3>',
    '### B\n\nFatal.',
  ],
  ['before a hidden label', '<p>A<a name=x></a><i hidden>label</i><hr><p>B', 'B'],
  ['after an unclosed item', '<ul><li>A<a name=x></a><li>B<li>C</ul>', '- B'],
  ['at the end of its heading', '<h2>A<a id=x></a></h2><p>a<h2>B</h2>', '## A\n\na'],
  ['at the end of the page', '<p>A<p>B<a id=x></a>', 'B'],
  ['on an item', '<ol><li>A<li id=x>B<ul><li>b</ul><li>C</ol>', '2. B\n   - b'],
  [
    'between items',
    '<ol><li>A</li><a name=x></a><li><p>B<p>b</li><a name=y></a><li>C</ol>',
    '2. B\n   b',
  ],
  ['among bookmarked entries', ['w', 'x', 'y'].map(entry).join(''), '**x**\n\n> On x.'],
  [
    'on the first of two titles',
    `<a name=x></a><p><b>x</b></p>${entry('y')}${entry('z')}`,
    '**x**\n\n**y**\n\n> On y.',
  ],
  ['around bookmarks', '<div id=x><p id=a>A<p id=b>B</div>', 'A\n\nB'],
  [
    'around sections in items',
    '<ul id=x><li><h3>A</h3>a<li><h3>B</h3>b</ul>',
    '### A\n\na\n\n### B\n\nb',
  ],
  [
    'on a section in an item',
    '<ul><li><section id=x><h3>A</h3>a</section></ul><p>After',
    '### A\n\na',
  ],
  [
    'on a heading with a note',
    '<h3 id=x>A</h3><div class=note><h3>Note</h3>n</div>a<h3>B</h3>',
    '### A\n\n### Note\n\nn\n\na',
  ],
])('an id %s gives its own text', (_, html, text) => expect(read({}, '#x', html)).toBe(text));

test('a heading in an item or a note ends with it', () => {
  const html = `<h2>Tools</h2><ul><li>New<h3>Saw</h3>Cuts.<li>Other</ul>
    <div class="note"><h3>Note</h3><p>Sharp.</div><p>Oil them.`;
  expect(read({ section: 'saw' }, '', html)).toBe('  ### Saw\n  Cuts.');
  expect(read({ section: 'Note' }, '', html)).toBe('### Note\n\nSharp.');
  expect(read({ find: 'oil' }, '', html)).toBe('## Tools\n\nOil them.');
  expect(read({ outline: true }, '', html)).toMatch(/^## Tools.*\n### Saw.*\n### Note/);
});

test('a section is found by a term without an id', () => {
  const html = `<h2>Notes</h2><dl><dt>-d<dd>Delete.<dt>-D<dd>Force.<dt><code>-c</code><br><code>--clean</code><dd>Drop.
    <dt>-n &lt;n>, --[no-]notes[=ref]<dd>Show.<dt>Tide<dd>Water.</dl>`;
  const definition = (section) => read({ section }, '', html).split('\n\n').slice(1).join();
  expect(['-d', '-D', '--clean', '-n', '--notes', '--no-notes', 'tide'].map(definition)).toEqual(
    'Delete. Force. Drop. Show. Show. Show. Water.'.split(' '),
  );
});

test('find gives a row whole, and marks what lies between passages', () => {
  const row = (name) => `<tr><td>${name}<td>${'word '.repeat(200)}end of ${name.length}`;
  const table = `<table><tr><th>Name<th>Text${['a', 'gauge', 'b', 'c', 'd'].map(row).join('')}</table>`;
  expect(read({ find: 'gauge' }, '', table)).toMatch(/\| gauge \| (word ){200}end of 5 \|\n.*…$/s);
  expect(read({ find: 'f(' }, '', '<p>f(a)<p>Rounds.<p>Up.<p>f(b)')).toBe('f(a)\n\n…\n\nf(b)');
});

test('names the overloads of a method by their ids', () => {
  const html = '<h3 id="f(a)">f</h3><p>One.<h3 id="f(a,b)">f</h3><p>Two.';
  const main = () => new MarkdownWriter({ base: '' }).blocksOf(parseHtml(html).children);
  expect(applyView({ main }, 'https://site.test/', { section: 'f' }).remarks.join()).toContain(
    '"f(a,b)"',
  );
  expect(read({ section: 'f(a,b)' }, '', html)).toBe('### f\n\nTwo.');
});

const blocksOf = (html) => new MarkdownWriter({ base: '' }).blocksOf(parseHtml(html).children);

test('a poor fit in the main content hides no better one in the rest', () => {
  const main = '<h2>Tide tables</h2><p>High water.';
  const whole = `${main}<h2>Tide</h2><p>Low water.`;
  const source = { main: () => blocksOf(main), whole: () => blocksOf(whole) };
  const view = (view) => applyView(source, 'https://site.test/', view);
  expect(view({ find: 'low water' })).toEqual({ text: '## Tide\n\nLow water.', remarks: [] });
  expect(view({ find: 'water' }).remarks.join()).toContain('outside the main content: 1');
  expect(view({ section: 'Tide' }).text).toBe('## Tide\n\nLow water.');
});

test('a section is the entry of that name, and not a parameter or part of a heading', () => {
  const html = `<h2>Tide tables</h2><dl><dt id="m.tide">m.tide(at, json=f(1, 2), x)<dd>Call.
    <dt id="m.Tide">class m.Tide<dd>Class.<dt id="m.json">json()<dd>Parse.</dl>`;
  const view = (section) =>
    applyView({ main: () => blocksOf(html) }, 'https://a.test/', { section });
  expect(view('Tide')).toMatchObject({
    text: 'class m.Tide\n\nClass.',
    remarks: ['Others that fit: "m.tide", "Tide tables".'],
  });
  expect(view('json').text).toBe('json()\n\nParse.');
});

test.each([
  ['read(path[, options])', 'read(path[, options])'],
  ['<code>f(*args, [a](b), c\\)</code> [1/2]', 'f(*args, [a](b), c\\) [1/2]'],
  ['<code>\\</code> and <b>char</b> * p', '\\ and char * p'],
  ['<a href=/a>a[0]</a> <i>b</i>', 'a[0] b'],
])('an outline gives %s as a reader sees it', (html, title) =>
  expect(read({ outline: true }, '', `<h2>${html}</h2>`).replace(/ \(\d+ .*/, '')).toBe(
    `## ${title}`,
  ),
);

const BAR = '<p>Next: <a href=/n>N</a>, Up: <a href=/u>U</a></p>';
test.each([
  `<h2>A</h2><div id=x>${BAR}<h2>B</h2><p>Wanted.</div><h2>C</h2>`,
  `<h2>A</h2><a name=x></a>${BAR}<h2>B</h2><p>Wanted.<h2>C</h2>`,
  '<h2>A</h2><div id=x><p>Intro.<h2>B</h2><p>Wanted.</div><h2>C</h2>',
  '<section id=x><h2>A</h2><p>a<h2>B</h2><p>Wanted.</section><h2>C</h2>',
])('a fragment reaches the end of %s', (html) =>
  expect(read({}, '#x', html)).toMatch(/## B\n\nWanted\.$/),
);

test('find matches typographic forms, and keeps a short block between two passages', () => {
  for (const find of ["can't", 'file', 'chomp(char', 'utf-8', 'café'])
    expect(read({ find }, '', '<p>can’t ﬁle chomp\u200b(char UTF‑8 cafe\u0301')).toMatch(/^can’t/);
  expect(read({ find: 'trim' }, '', '<p>trim(text)<p>Cuts spaces.<p>trim(" a")')).toContain('Cuts');
});

test('a missing section points to ids and to find', () => {
  const html = '<h1>T</h1><p id=pragma_mode>PRAGMA mode<h2>◆ isMember() [1/2]</h2><p>Tests.';
  expect(() => read({ section: 'mode' }, '', html)).toThrow(
    expect.objectContaining({ hint: expect.stringMatching(/pragma_mode\n.*as find/) }),
  );
  expect(read({ section: 'isMember' }, '', html)).toContain('Tests.');
});

test('a section says what it lacks, and whose its entries are', () => {
  const base = 'https://site.test/';
  const blocksOf = (html) => () => new MarkdownWriter({ base }).blocksOf(parseHtml(html).children);
  const options = (name) => `<h2 id=${name}>${name}</h2><dl><dt>-i<dd>On ${name}.</dl>`;
  const html = options('read') + options('ulimit');
  const source = {
    main: blocksOf(html),
    whole: blocksOf(`${html}<p>A sentence that the main content lacks.`),
  };
  const remarks = (view, fragment = '') => applyView(source, base + fragment, view).remarks.join();
  expect(remarks({ section: '-i' })).toContain('2 places, in this order: "read", "ulimit".');
  expect(remarks({ section: 'read' })).toBe('');
  expect(remarks({ section: 'ulimit' })).toContain('Left out of this section: 39 characters');
  expect(remarks({}, '#ulimit')).toContain('Left out of this section');
  const enclosed = '<section id=x><h2>A</h2><p>a</section>';
  source.main = blocksOf(enclosed);
  source.whole = blocksOf(`${enclosed}<p>A footer, which is no part of the section.`);
  expect(remarks({ section: 'A' })).toBe('');
});
