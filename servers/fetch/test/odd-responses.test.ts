import { brotliCompressSync, gzipSync } from 'node:zlib';
import { connectForTest } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { launchOf, pdfOf, send, serveSite, start, typed } from './start.ts';

const lines = (line) => Array.from({ length: 300 }, (_, n) => line(n)).join('\n');
const TEXT = lines((n) => `Line ${n * n}`);
const half = (bytes) => bytes.subarray(0, bytes.length / 2);
const latin1 = (text) => typed('text/html; charset=iso-8859-1', Buffer.from(text, 'latin1'));

test('a body that lacks its end says so, and a whole one does not', async () => {
  const cut = {
    '/gzip': send(half(gzipSync(TEXT)), { 'content-encoding': 'gzip' }),
    '/br': send(half(brotliCompressSync(TEXT)), { 'content-encoding': 'br' }),
    '/closed': ({ socket }) =>
      socket.end('HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n<html><p>Line'),
    '/text': ({ socket }) => socket.end('HTTP/1.0 200 OK\r\n\r\nOne\nLine'),
    '/html': '<html><div><p>Line',
    '/json': typed('application/json', '{"a":[{"b":"Line ]}\\""}'),
    '/feed': typed('text/xml', '<rss><channel><item><title>Line'),
  };
  const whole = {
    '/empty': send('', { 'content-encoding': 'gzip' }),
    '/ended': ({ socket }) => socket.end('HTTP/1.0 200 OK\r\n\r\nLine\n'),
    '/framed': typed('text/plain', 'Line'),
    '/terse': '<html><div><p>Line</div>',
    '/sloppy': '<html><div><p>Line</p>',
    '/braces': typed('application/json', '{"a":"{["}'),
    '/lone': typed('text/xml', '<?xml version="1.0"?><ok a="1"/>'),
    '/all': send('Line', { 'content-range': 'bytes 0-3/4' }, 206),
  };
  const part = send('Line', { 'content-range': 'bytes 0-3/9' }, 206);
  const { read } = await start({ ...cut, ...whole, '/part': part });
  for (const path of Object.keys(cut))
    expect(await read(path), path).toMatch(/end may be missing.*Line/s);
  for (const path of Object.keys(whole)) expect(await read(path)).not.toMatch(/missing|a part/);
  expect(await read('/part')).toContain('only a part (bytes 0-3/9)');
});

test('text survives a wrong label, and the way onward is named', async () => {
  const [code, xml] = [
    '#include <stdio.h>\nList<String> x',
    '<?xml version="1.0"?><r><a>5</a></r>',
  ];
  const { read, url } = await start({
    '/code': code,
    '/xml': xml,
    '/xhtml': typed('application/xhtml+xml', '<title/><script/><p>One<![CDATA[ & two]]></p>'),
    '/feed': typed('text/xml', '<rss><item><title>An Option<T> type</title></item></rss>'),
    '/stated': latin1('<meta charset=windows-1251><p>\xe4\xe0'),
    '/russian': latin1('<p>\xcf\xf0\xe8\xe2\xe5\xf2'),
    '/german': latin1('<p>Gr\xf6\xdfe'),
    '/jis': '<p>\x1b$BF|K\\\x1b(B',
    '/meta': `<meta http-equiv=Refresh content="0; URL='new'">`,
    '/reload': '<meta http-equiv=refresh content=30><p>Scores',
    '/header': send('Wait', { refresh: '0;url=/new' }),
    '/frames': '<frameset><frame src=new></frameset>',
    '/api': send('[]', { link: '</old>; rel="prev", </new>; rel="next"' }),
  });
  expect([await read('/code'), await read('/xml')]).toEqual([code, xml]);
  expect(await read('/xhtml')).toContain('One & two');
  expect(await read('/feed')).toContain('An Option\\<T> type');
  expect(await read('/stated')).toContain('itself says windows-1251');
  expect(await read('/russian')).toContain('another alphabet');
  expect(await read('/jis')).toContain('looks like iso-2022-jp');
  expect([await read('/german'), await read('/reload')]).toEqual(['Größe', 'Scores']);
  for (const path of ['/meta', '/header', '/frames', '/api'])
    expect(await read(path)).toContain(` ${url}/new]`);
});

test("an error quotes the site, unless that would show the user's header", async () => {
  const { host, url } = await serveSite({
    '/bad': send('q is missing', {}, 400),
    '/key': (request, response) => response.writeHead(401).end(`No ${request.headers['x-key']}`),
  });
  const client = await connectForTest(
    launchOf(['--allow-host', host, '--header', `${host}=X-Key: open-sesame`]),
  );
  expect(await client.call('fetch', { url: `${url}/bad` })).toFailWith('says: q is missing');
  expect((await client.call('fetch', { url: `${url}/key` })).text).toMatch(/status code 401$/);
});

test('a part of a document has its header, and nothing of the next part', async () => {
  const rows = lines((n) => `<tr><td>Part ${n}x<td>${n}`);
  const entry = (name) =>
    `<a name=${name}></a>\n<h style="display:none">Label ${name}</h><hr><p><b>${name}</b></p><p>About ${name}.\n`;
  const { read } = await start({
    '/th': `<table><tr><th>Name<th>Sales<tr><th>Short<th>2024${rows}</table>`,
    '/td': `<table><tr><td>Name<td>Mass<tr><td>Short<td>kg${rows}</table>`,
    '/csv': typed('text/csv', `name,mass\n${lines((n) => `Part ${n}x,${n}`)}`),
    '/entries': entry('one') + entry('two'),
    '/pdf': typed('application/pdf', pdfOf('Ant', 'Bee', 'Cat', 'Dog')),
  });
  const found = (path) => read(path, { find: '200x', whole_page: true });
  expect(await found('/th')).toContain('| Short | 2024 |\n…');
  expect(await found('/td')).toContain('| Short | kg |\n…');
  expect(await found('/csv')).toMatch(/^name,mass\n…\n.*200x/s);
  expect(await read('/entries', { section: 'one', whole_page: true })).toBe(
    '**one**\n\nAbout one.',
  );
  expect(await read('/pdf', { section: 'Page 2-3' })).toBe('## Page 2\n\nBee\n\n## Page 3\n\nCat');
});
