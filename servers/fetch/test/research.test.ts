import { expect, test } from 'vitest';
import { start } from './start.ts';

const plans = (group) =>
  `<tr><th colspan=3>${group}${Array.from({ length: 50 }, (_, n) => `<tr><td>${n === 20 ? 'Gold' : `Plan number ${n}`}<td>${n}<td>${n * 10}`).join('')}`;

const PAGES = {
  '/options': `<h1>Tool</h1><dl><dt><a href=#a>Contents</a><dt><a href=#b>Usage</a><dd>Chapter.</dl>
    <dl><dt>-f<dt id=force>--force<dd>Overwrites.<dt>-q, --quiet<dd>Hushes.<dt>--since[=&lt;day>]<dd>Limits.</dl>
    <h2>-C name</h2><p>Conditions.<h2>-c, --check</h2><p>Checks.<h2>--inspect[=port]</h2><p>Listens.`,
  '/guide': `<h1>Guide</h1><h2>1.0</h2><h3 id=Fixed>Fixed</h3><p>A crash.<h2>2.0</h2><h3 id=é>Fixed</h3><p>A leak.
    <h2>Help</h2><p>These are unsupported:<ul><li>Solaris<li>AIX</ul><p>Ask at the café.
    <details id=back><summary>Is there a refund?</summary>Within 30 days.</details><p>Afterword.`,
  '/prices': `<table><tr><th rowspan=2>Plan<th colspan=2>Price<tr><th>Month<th>Year${plans('Home')}${plans('Work')}</table>`,
  '/links': `<p><a href=#é>A</a> <a href=/links#b>B</a> <a href=/links?v=2#c>C</a><h2 id=é>Here</h2><p>Found.`,
  '/based': '<base href=/other><p><a href=#a>A</a>',
};

test('find and section give what a passage needs to be understood', async () => {
  const site = await start(PAGES);
  const read = (path, more) => site.read(path, { whole_page: true, ...more });

  const force = '-f\n\n--force\n\nOverwrites.';
  expect(await read('/options', { find: 'overwrites' })).toBe(`# Tool\n\n${force}`);
  expect(await read('/options', { section: '--force' })).toBe(force);
  expect(await read('/options', { section: 'force' })).toBe(force);
  expect(await read('/options', { find: 'chapter' })).not.toContain('Contents');
  for (const [section, text] of [
    ['-q, --quiet', 'Hushes.'],
    ['--since[=<day>]', 'Limits.'],
    ['-c', 'Checks.'],
    ['-C', 'Conditions.'],
    ['--inspect', 'Listens.'],
  ])
    expect((await read('/options', { section })).split('\n\n').slice(1)).toEqual([text]);

  expect(await read('/guide', { find: 'leak' })).toBe('## 2.0\n\n### Fixed\n\nA leak.');
  expect(await read('/guide', { section: 'Fixed' })).toContain('[Others that fit: "é".]');
  for (const find of ['unsupported', 'solaris'])
    expect(await read('/guide', { find })).toBe(
      '## Help\n\nThese are unsupported:\n\n- Solaris\n- AIX',
    );
  expect(await read('/guide', { find: 'cafe' })).toContain('café');
  const refund = 'Is there a refund?\n\nWithin 30 days.';
  expect(await read('/guide', { find: 'refund' })).toBe(`## Help\n\n${refund}`);
  for (const section of ['back', 'Is there a refund?'])
    expect(await read('/guide', { section })).toBe(refund);
  expect(await read('/guide', { section: '1.0', find: 'leak' })).toContain('of this section');

  expect(await read('/prices', { find: 'gold' })).toMatch(
    /\| Plan \| Month \| Year \|\n\| Home .*Gold.*\| Work .*Gold/s,
  );
  expect(await read('/prices', { selector: 'tr:nth-last-child(-n+2)' })).toBe(
    '| Plan number 48 | 48 | 480 |\n| Plan number 49 | 49 | 490 |',
  );
});

test('a link to the same page is its fragment, which works as section', async () => {
  const { read, url, call } = await start(PAGES);
  expect(await read('/links#b', { whole_page: true })).toContain(
    `[A](#%C3%A9) [B](#b) [C](${url}/links?v=2#c)`,
  );
  expect(await read('/links', { section: '#%C3%A9' })).toBe('## Here\n\nFound.');
  expect(await read('/links', { links: true, selector: 'p' })).toContain(`[B](${url}/links#b)`);
  expect(await read('/based', { whole_page: true })).toContain(`[A](${url}/other#a)`);
  expect((await call('fetch', { url: '#b' })).text).toContain('as section');
});

test('a term with an empty definition has the text after its list', async () => {
  const term = (id, name) => `<dl><dt id="${id}">${name}</dt><dd></dd></dl>`;
  const { read } = await start({
    '/': `<h1>Tool</h1><h2>Boats</h2>${term('sea.Boat', 'class Boat')}<p>It floats.
      <h3>Parts</h3>${term('sea.Boat.mast', 'Boat.mast')}<p>It is tall.
      <h2>Options</h2><p>There are two.${term('fast', '--fast')}<p>Hurries.<dl><dt>1<dd>A little.</dl>
      ${term('slow', '--slow')}<p>Waits.<h3>Notes</h3>
      <ul><li>${term('inner', 'inner')}<p>Within.<li>Beside.</ul>
      <dl><dt id=toc>Contents</dl><p>Afterword.`,
  });
  const section = (name) => read('/', { section: name, whole_page: true });
  expect(await section('sea.Boat')).toBe(
    'class Boat\n\nIt floats.\n\n### Parts\n\nBoat.mast\n\nIt is tall.',
  );
  expect(await section('mast')).toBe('Boat.mast\n\nIt is tall.');
  expect(await section('--fast')).toBe('--fast\n\nHurries.\n\n1\n\nA little.');
  expect(await section('--slow')).toBe('--slow\n\nWaits.');
  expect(await section('inner')).toMatch(/Within\.$/);
  expect(await section('toc')).toBe('Contents');
  expect(await read('/#slow')).toMatch(/--slow\n\nWaits\.$/);
  expect(await read('/', { find: 'waits', whole_page: true })).toBe(
    '## Options\n\n--slow\n\nWaits.',
  );
});
