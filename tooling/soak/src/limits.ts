import assert from 'node:assert/strict';
import { truncateSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Site } from './site.ts';

const MB = 2 ** 20;
const CAP = { NODE_OPTIONS: '--max-old-space-size=256' };
/** A cap and no benchmark: work that is not refused runs far past it. */
const DEADLINE = ['--timeout', '20'];
const MAX_PEAK_MB = 700;

type Case = [tool: string, args: object, reason: RegExp];

/** Browsers open each of these again in every paragraph. */
const UNCLOSED = Array.from({ length: 1000 }, (_, id) => `<b id=${id}>`).join('');

const many = <T>(item: T): T[] => Array(1001).fill(item);

/** Goes past the limits that the READMEs state, with the heap held to 256 MB. */
export async function pastLimits(site: Site): Promise<string> {
  for (const [name, size] of [
    ['huge.txt', 65 * MB],
    ['huge.wav', 8 * MB],
    ['vast.txt', 257 * MB],
  ] as const) {
    site.write(name, 'text\n'.repeat(4000));
    truncateSync(site.path(name), size);
  }
  site.write('a.txt', 'a');
  site.write('row.csv', `a\n"${'x'.repeat(65 * MB)}"\n`);
  site.git('init', '--quiet');
  const bomb = gzipSync(Buffer.alloc(100 * MB, '%PDF'));
  const host = await site.serve(({ url }, response) => {
    const send = (type: string, body: string | Buffer, more = {}): unknown =>
      response.writeHead(200, { 'Content-Type': type, ...more }).end(body);
    if (url === '/bomb') send('application/pdf', bomb, { 'Content-Encoding': 'gzip' });
    else if (url === '/deep') send('text/html', '<div>'.repeat(100_000));
    else if (url === '/json') send('application/json', '['.repeat(100_000));
    else if (url === '/unclosed') send('text/html', `<p>${UNCLOSED}${'<p>a'.repeat(100_000)}`);
    else response.writeHead(url === '/robots.txt' ? 404 : 302, { Location: `${url}x` }).end();
  });
  const edit = { oldText: 'a', newText: 'b' };

  const suites: [string, string[], Case[]][] = [
    [
      'filesystem',
      [site.work],
      [
        ['edit_file', { path: 'huge.txt', edits: [edit] }, /over the limit of 64/],
        ['edit_file', { path: 'a.txt', edits: many(edit) }, /1000/],
        ['read_media_file', { path: 'huge.wav' }, /over the limit of 7/],
        ['read_multiple_files', { paths: many('a.txt') }, /1000/],
        ['delete_path', { path: 'vast.txt' }, /skipUndo/],
        ['search_files', { path: '.', pattern: '*'.repeat(1001) }, /1,?000/],
        ['write_file', { path: 'b.txt', content: 'x'.repeat(65 * MB) }, /64 MB/],
      ],
    ],
    [
      'sqlite',
      [site.path('a.db'), '--files', site.work],
      [
        ['import_csv', { path: 'row.csv', table_name: 't' }, /64 MB/],
        ['write_query', { query: `SELECT '${'x'.repeat(65 * MB)}'` }, /64 MB/],
        [
          'read_query',
          { query: `SELECT ${'('.repeat(100_000)}1${')'.repeat(100_000)}` },
          /stack overflow|too large|Recursion limit/,
        ],
      ],
    ],
    ['git', [site.work], [['git_diff_unstaged', { paths: many('a.txt') }, /1000/]]],
    [
      'fetch',
      ['--allow-host', host],
      [
        ['fetch', { url: `http://${host}/${'a'.repeat(16_000)}` }, /16,?000/],
        ['fetch', { url: `http://${host}/on` }, /redirects/],
        ['fetch', { url: `http://${host}/bomb` }, /max-bytes/],

        ['fetch', { url: `http://${host}/deep` }, /2,?000/],
        ['fetch', { url: `http://${host}/unclosed` }, /unclosed/],
        ['fetch', { url: `http://${host}/json`, outline: true }, /1,?000/],
        ['fetch', { urls: many(`http://${host}/`) }, /20/],
      ],
    ],
  ];

  let [cases, slowest, peak] = [0, 0, 0];
  for (const [name, args, refusals] of suites) {
    const server = await site.start(name, [...args, ...DEADLINE], [], CAP);
    for (const [tool, input, reason] of refusals) {
      const start = performance.now();
      await server.refuse(tool, input, reason);
      slowest = Math.max(slowest, performance.now() - start);
      cases++;
    }
    peak = Math.max(peak, server.memory('VmHWM'));
  }
  assert(peak < MAX_PEAK_MB, `A server took ${peak} MB.`);
  return `${cases} refusals that name the limit, the slowest in ${Math.round(slowest)} ms; a server's memory peaked at ${peak} MB`;
}
