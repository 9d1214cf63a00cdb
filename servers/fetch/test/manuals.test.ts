import { expect, test } from 'vitest';
import { prose, start, typed } from './start.ts';

const radio = (id) => `<input type=radio id=${id}>`;
const label = (id) => `<label for=${id}>${id}</label>`;
const PANELS = '<div><p>Use apt.</p></div><div><p>Unsupported.</p></div>';
const TABS = {
  '/ids': `<div role=tablist><a role=tab id=b>Windows 11</a><a role=tab id=a>Linux</a></div>
    <div role=tabpanel aria-labelledby=a>Use apt.</div><div role=tabpanel aria-labelledby=b hidden>Unsupported.</div>`,
  '/order': `<ul><li role=tab>Linux<li role=tab>Windows 11</ul><div>${PANELS.replaceAll('<div', '<div role=tabpanel')}</div>`,
  '/strip': `<div class=tabs>${radio('Linux')}${label('Linux')}${radio('w')}${label('Windows 11')}</div><div>${PANELS}</div>`,
  '/set': `${radio('Linux')}${radio('w')}<div>${label('Linux')}${label('Windows 11')}</div><div>${PANELS}</div>`,
  '/turns': `${radio('Linux')}${label('Linux')}<div>Use apt.</div>${radio('w')}${label('Windows 11')}<div>Unsupported.</div>`,
};

test('a panel comes under the label of its tab', async () => {
  const pages = Object.entries(TABS).map(([path, tabs]) => [
    path,
    `<div class=tab-set>${tabs}</div>${prose('queues')}`,
  ]);
  const { read } = await start({
    ...Object.fromEntries(pages),
    '/lazy': '<b role=tab>A</b><b role=tab>B</b><div role=tabpanel>One</div><div role=tabpanel>',
    '/form': `<div>${radio('Yes')}${radio('No')}<div>${label('Yes')}${label('No')}</div><div>${PANELS}</div></div>`,
  });
  const windows = 'Windows 11 (tab)\n\nUnsupported.';
  for (const path of Object.keys(TABS)) {
    expect(await read(path, { whole_page: true })).toContain(
      `Linux (tab)\n\nUse apt.\n\n${windows}\n\n[End of tabs]\n\nThis sentence`,
    );
    expect(await read(path, { find: 'unsupported' })).toContain(windows);
    expect(await read(path, { section: 'Windows 11', whole_page: true })).toBe(windows);
  }
  expect(await read('/lazy', { whole_page: true })).toContain('B (tab)\n\n[No text.');
  expect(await read('/form', { whole_page: true })).not.toContain('(tab)');
});

test('code keeps its changes and loses its numbers, and icons are told apart', async () => {
  const line = (names, text) => `<span class="line ${names}">${text}</span>\n`;
  const icon = (path) => `<td><svg><path d="${path}"/></svg>`;
  const numbers = '<span class=lnt>7\n</span><span><span class=lnt>8\n</span></span>';
  const cases = [
    [
      `<pre>${line('', 'a:')}${line('diff remove', '- b')}${line('ins', '- c')}</pre>`,
      '```diff\n a:\n-- b\n+- c\n```',
    ],
    [`<pre>${line('del', '-b')}${line('ins', '+c')}</pre>`, '```\n-b\n+c\n```'],
    [`<table><tr><td>\n<pre>${numbers}</pre><td>\n<pre>a\nb\n</pre></table>`, '```\na\nb\n```'],
    [
      '<table><tr><th colspan=2>a.py<tr><td class=linenos><pre>1\n2\n3</pre><td><pre>a\n\nb</pre></table>',
      'a.py\n\n```\na\n\nb\n```',
    ],
    [
      '<div class=language-sh><span class=lang>sh</span><pre>a\nb</pre><div class=line-numbers>1<br>2</div></div>',
      '```sh\na\nb\n```',
    ],
    ['<h2 id=a>Use</h2><a href=#a>Section titled Use</a>', '## Use'],
    ['<h2 id=a>Use</h2><a href=#a>3 May</a>', '## Use\n\n[3 May](#a)'],
    [
      `<table><tr><th>A<th>B<th>C<tr>${icon('M1')}${icon('M2')}${icon('M1')}</table>`,
      `| A | B | C |\n| --- | --- | --- |\n| ${[1, 2, 1].map((n) => `[Icon without a name, shape ${n}]`).join(' | ')} |`,
    ],
  ];
  const { read } = await start(Object.fromEntries(cases.map(([html], at) => [`/${at}`, html])));
  for (const [at, [, text]] of cases.entries())
    expect(await read(`/${at}`, { whole_page: true })).toBe(text);
});

test('a source file is read by its indentation, and not as Markdown', async () => {
  const code =
    '# Copyright\nimport os\n\ndef run():\n    a = 1\n\n    return a\n\ndef stop(): pass\n';
  const entries = Array.from({ length: 60 }, (_, n) => [`p${n}`, { a: 1, b: 2, key: `v${n}.` }]);
  const { read } = await start({
    '/a.py': typed('text/plain', code),
    '/README': typed('text/plain', '# Title\n\nText.'),
    '/lock': typed('application/json', JSON.stringify(Object.fromEntries(entries), null, 2)),
  });
  expect(await read('/a.py', { outline: true })).toBe('There are no headings.');
  expect(await read('/README', { outline: true })).toContain('# Title');
  expect(await read('/a.py', { find: 'def run' })).toBe('def run():\n    a = 1\n\n    return a');
  expect(await read('/a.py#L4-L5')).toMatch(/\]\n\ndef run\(\):\n {4}a = 1$/);
  expect(await read('/lock', { find: 'v31.' })).toBe('$.p31: {"a":1,"b":2,"key":"v31."}');
  expect(await read('/lock', { find: 'v31.', raw: true })).toMatch(/"p31": \{\n…\n.*\n.*"v31."/);
});
