import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pdfOf, prose, send, start, typed } from './start.ts';

const MANUAL = `<title>Manual</title><meta name="author" content="A site"><nav><a href="/home">Home</a> Opening hours</nav>
  <main><h1>Manual</h1>${prose('nothing')}<h2 id="setup">Install<span id="id1"></span></h2>${prose('installers')}
  <h3>On Linux</h3><p>Use <a href="/apt">apt</a> for this.</p><h2>Remove</h2><p class="tip">Delete the folder.</p></main>`;

test('speaks as the official server does, and pages one snapshot', async () => {
  let version = 0;
  const { fetch, url, hits } = await start({
    '/': (_, response) => response.end(`😀${++version}cdef`),
  });
  expect((await fetch('/', { max_length: 2 })).text).toBe(
    `Contents of ${url}/:\n😀1\n\n<error>Content truncated. Call the fetch tool with a start_index of 2 to get more content.</error>`,
  );
  expect(await fetch('/', { start_index: 1 })).toSucceed(/:\n1cdef$/);
  expect(await fetch('/', { start_index: 6 })).toSucceed(
    /:\n<error>No more content available.<\/error>$/,
  );
  expect(hits('/')).toBe(1);
  expect(await fetch('/')).toSucceed(/2cdef/);
  expect(await fetch('/gone')).toMatchObject({
    isError: true,
    text: `Failed to fetch ${url}/gone - status code 404`,
  });
});

test('plain_links leaves out the addresses of links, and none of their words', async () => {
  const { read, url } = await start({
    '/': '<h1>Owls</h1><p>See <a href="/barn"><b>barn</b> owls</a> and <code>[a](b)</code>.</p><table><tr><th>Kind<th>Size<tr><td><a href="/elf">Elf</a><td>13</table>',
  });
  const text = await read('/', { plain_links: true });
  expect(text).toContain('See **barn** owls and `[a](b)`.');
  expect(text).toMatch(/Elf ?\| ?13/);
  expect(await read('/', { plain_links: true, whole_page: true })).not.toContain(url);
  expect(await read('/', { plain_links: true, links: true, find: 'barn' })).toContain(
    `${url}/barn`,
  );
});

test('finds things on a page', async () => {
  const { read, fetch } = await start({ '/': MANUAL });
  expect(await read('/')).not.toContain('Home');
  expect(await read('/', { whole_page: true })).toContain('Home');
  expect(await read('/', { raw: true })).toBe(MANUAL);
  expect(await read('/', { outline: true })).toMatch(
    /^# Manual \(\d+ characters\)\n## Install \(#setup, \d+ characters\)\n### On Linux.*\n## Remove.*$/,
  );
  expect(await read('/', { section: 'install' })).toMatch(
    /^## Install.*### On Linux.*for this\.$/s,
  );
  expect(await read('/#setup')).toMatch(/^\[Only the section.*\n\n## Install.*for this\.$/s);
  expect(await read('/#nowhere')).toMatch(/Nothing is called #nowhere.*Delete the folder/s);
  expect(await fetch('/', { section: 'Prices' })).toFailWith('## Remove');
  expect(await read('/', { selector: '.tip, meta[name=author]' })).toBe(
    'A site\n\nDelete the folder.',
  );
  expect(await read('/', { selector: '.tip', raw: true })).toBe(
    '<p class="tip">Delete the folder.</p>',
  );
  expect(await fetch('/', { selector: 'p[' })).toFailWith('Not a CSS selector');
  expect(await fetch('/', { selector: 'video' })).toFailWith('Nothing matches');
  expect(await read('/', { find: 'FOLDER delete' })).toBe('## Remove\n\nDelete the folder.');
  expect(await read('/', { find: 'hours' })).toContain('Opening hours');
  expect(await read('/', { find: 'zebra' })).toContain('No passage');
  expect(await read('/', { links: true })).toMatch(
    /^- \[Home\]\(http.*\/home\)\n- \[apt\]\(http.*\/apt\)$/,
  );
  expect(await read('/', { links: true, section: 'Install' })).toMatch(
    /^- \[apt\]\(http.*\/apt\)$/,
  );
});

test('gives the matching rows of a long table, under its header', async () => {
  const rows = Array.from({ length: 500 }, (_, n) => `<tr><td>item${n}x<td>${n}`).join('');
  const { read } = await start({ '/': `<table><tr><th>Name<th>Count${rows}</table>` });
  expect((await read('/', { find: 'item250x' })).split('\n')).toEqual([
    '| Name | Count |',
    '| --- | --- |',
    '…',
    '| item249x | 249 |',
    '| item250x | 250 |',
    '| item251x | 251 |',
    '…',
  ]);
});

test('decodes as a browser does', async () => {
  const cp1251 = Buffer.from([0xcf, 0xf0, 0xe8, 0xe2, 0xe5, 0xf2]);
  const routes = {
    '/meta': typed(
      'text/html',
      Buffer.concat([Buffer.from('<meta charset=windows-1251>'), cp1251]),
    ),
    '/header': typed('text/plain; Charset="CP1251"', cp1251),
    '/undeclared': 'Привет',
    '/bom': typed('text/html; charset=latin1', Buffer.from('\ufeff<p>Привет', 'utf16le')),
  };
  const { read } = await start(routes);
  for (const path of Object.keys(routes)) expect(await read(path)).toBe('Привет');
});

test('reads other kinds of content', async () => {
  const png = Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
    'base64',
  );
  const { read, fetch } = await start({
    '/pdf': typed('application/octet-stream', pdfOf('First words', 'Second words')),
    '/lease': typed('application/octet-stream', readFileSync(`${import.meta.dirname}/lease.docx`)),
    '/broken': typed('application/pdf', '%PDF-1.4 and no more'),
    '/json': typed('application/json', '{"id": 12345678901234567890, "html": "<b>"}'),
    '/zip': send(Buffer.alloc(300_000), {
      'content-type': 'application/zip',
      'content-length': 300_000,
    }),
    '/png': typed('image/jpeg', png),
    '/app': '<title>App</title><div id="root"></div><script src="app.js"></script>',
    '/empty': send('', {}, 204),
    '/docs': (request, response) =>
      (request.headers.accept.startsWith('text/markdown')
        ? typed('text/markdown', '# A\n\n*  kept\n## B b\nc')
        : typed('text/html', '<p>HTML'))(request, response),
  });
  expect(await read('/pdf')).toBe('## Page 1\n\nFirst words\n\n## Page 2\n\nSecond words');
  expect(await read('/pdf#page=2')).toMatch(/\]\n\n## Page 2\n\nSecond words$/);
  expect(await read('/lease', { section: 'Notice' })).toBe('# Notice\n\nThree months.');
  expect(await fetch('/broken')).toFailWith('The PDF cannot be opened');
  expect(await read('/json')).toBe('{"id": 12345678901234567890, "html": "<b>"}');
  expect(await read('/zip')).toBe(
    'A file that cannot be shown as text: application/zip, 300000 bytes.',
  );
  expect((await fetch('/png')).content[1]).toEqual({
    type: 'image',
    mimeType: 'image/png',
    data: png.toString('base64'),
  });
  expect(await read('/app')).toContain('without its scripts');
  expect(await read('/empty')).toContain('The response is empty');
  expect(await read('/docs')).toBe('# A\n\n*  kept\n## B b\nc');
  expect(await read('/docs#b-b')).toMatch(/\]\n\n## B b\n\nc$/);
  expect(await read('/docs', { selector: 'p' })).toBe('HTML');
});

test('a pathological job holds up no other call, and ends at the deadline', async () => {
  const { fetch } = await start(
    { '/deep': '<div>'.repeat(100_000), '/wide': '<i></i>'.repeat(200_000), '/': 'Fine' },
    ['--timeout', '3'],
  );
  expect(await fetch('/deep')).toFailWith('nests more than');
  const slow = fetch('/wide', { selector: 'i:has(~ i:nth-last-child(3) ~ b)' });
  expect(await Promise.race([slow, fetch('/').then(() => fetch('/'))])).toSucceed(/Fine/);
  expect(await slow).toFailWith('Timed out');
  expect(await fetch('/')).toSucceed(/Fine/);
});
