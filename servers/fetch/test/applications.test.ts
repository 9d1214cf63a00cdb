import { expect, test } from 'vitest';
import { prose, start } from './start.ts';

const divs = (...lines) => `<div>${lines.map((line) => `<div>${line}</div>`).join('')}</div>`;

test('find gives a note with its title, and only the note', async () => {
  const notes = [
    '<div class="admonition warning"><p class=admonition-title>Deprecated</p><p>First.</p><p>Call spawn.</p></div>',
    '<div class=custom-block><p class=custom-block-title>Deprecated</p><p>First.</p><p>Call spawn.</p></div>',
    '<aside><p>Deprecated</p><div><p>First.</p><p>Call spawn.</p></div></aside>',
  ];
  const { read } = await start(
    Object.fromEntries(
      notes.map((note, at) => [
        `/${at}`,
        `<h2>Jobs</h2><p>Call fork.</p>${prose('jobs')}${prose('tasks')}${note}<p>Use exec.</p>`,
      ]),
    ),
  );
  for (const at of notes.keys()) {
    const find = (words) => read(`/${at}`, { find: words, whole_page: true });
    expect(await find('spawn')).toBe('## Jobs\n\nDeprecated\n\nCall spawn.');
    expect(await find('call')).toBe('## Jobs\n\nCall fork.\n\n…\n\nDeprecated\n\nCall spawn.');
    expect(await find('deprecated')).toBe('## Jobs\n\nDeprecated\n\nFirst.\n\nCall spawn.');
    expect(await find('exec')).toBe('## Jobs\n\nUse exec.');
  }
});

test('the pages of git sites and wikis keep what their layout says', async () => {
  const cases = [
    [divs('if a:', '  if b:', '<a id=l3></a>&nbsp;   c()'), '```\nif a:\n  if b:\n    c()\n```'],
    [divs('@@ -1 +1 @@', '-  a', '+  b'), '```\n@@ -1 +1 @@\n-  a\n+  b\n```'],
    [divs('&nbsp; One line.', '&nbsp; &nbsp; Another.'), 'One line.\n\nAnother.'],
    [
      '<table><tr><th>By<th>Code<tr><td>A<td>  if b:<tr><td>B<td>    c()</table>',
      '| By | Code |\n| --- | --- |\n| A | `  if b:` |\n| B | `    c()` |',
    ],
    [
      '<table><tr><td data-marker=−><td>old<td data-marker=+><td>new</table>',
      '| − | old | + | new |\n| --- | --- | --- | --- |',
    ],
    ['<dl><dd>No.<dl><dd>Why?</dl><dd>Yes.</dl>', '- No.\n  - Why?\n\n- Yes.'],
    ['<dl><dd>Only indented.</dl>', 'Only indented.'],
    ['<textarea>a\n  b</textarea><textarea hidden>c\nd</textarea>', '```\na\n  b\n```'],
    ['<h2>Use<span class=mw-editsection>[<a href=/e>edit</a>]</span></h2>', '## Use'],
    ['<!DOCTYPE html [\n<!ENTITY nbsp "&#xA0;">\n]><p>Text.</p>', 'Text.'],
  ];
  const { read } = await start({
    ...Object.fromEntries(cases.map(([html], at) => [`/${at}`, html])),
    '/blame': '<table><tr><td><pre>abc\n\n</pre><td><pre>1\n2</pre><td><pre>a\nb</pre></table>',
    '/aside': `<main>${prose('a')}${prose('b')}</main><nav><a href=/>Home</a><textarea>a\nb</textarea></nav>`,
  });
  for (const [at, [, text]] of cases.entries())
    expect(await read(`/${at}`, { whole_page: true })).toBe(text);
  expect(await read('/0', { section: 'l3' })).toBe('```\n    c()\n```');
  expect(await read('/blame', { whole_page: true })).toContain('stands in columns');
  expect(await read('/aside')).toContain('text area is left out');
});
