import { createServer } from 'node:http';
import { sourceText } from '../corpus.ts';
import { node, ourScript, peerScript } from '../peers.ts';
import type { Stage } from './case.ts';

/** At size 1: a page of 40 sections, about 100 KB, and the same as a feed and as JSON. */
export function fetchTool(_: string, size: number): Stage {
  const section = (n: number): string =>
    `<h2 id="s${n}">Part ${n}</h2><p>${sourceText(n, 30)}<a href="/${n}">more</a></p><pre>${sourceText(n, 15)}</pre><table>${'<tr><td>a<td>1'.repeat(10)}</table>`;
  const page = `<title>Manual</title><nav><a href="/">Home</a></nav><main>${Array.from({ length: 40 * size }, (_, n) => section(n)).join('')}</main>`;
  const items = Array.from({ length: 40 * size }, (_, n) => ({ id: n, body: section(n) }));
  const entries = items.map(
    ({ id, body }) =>
      `<item><title>Part ${id}</title><description><![CDATA[${body}]]></description></item>`,
  );
  const bodies: Record<string, [type: string, body: string]> = {
    page: ['text/html', page],
    feed: ['application/rss+xml', `<rss><channel>${entries.join('')}</channel></rss>`],
    json: ['application/json', JSON.stringify({ items })],
  };
  const site = createServer(({ url = '' }, response) => {
    const [type = 'text/plain', body] = bodies[url.split('/')[1] ?? ''] ?? [];
    response.writeHead(body ? 200 : 404, { 'Content-Type': type }).end(body);
  });
  site.listen(0, '127.0.0.1');
  let serial = 0;
  const next = (kind: string): string =>
    `http://127.0.0.1:${(site.address() as { port: number }).port}/${kind}/${serial++}`;
  const view =
    (args: object, kind = 'page') =>
    (): object => ({ url: next(kind), ...args });
  return {
    launch: node(ourScript('fetch'), ['--allow-host', '127.0.0.1']),
    peer: node(peerScript('@tokenizin/mcp-npx-fetch', 'dist/index.js'), []),
    peerCalls: { fetch: ({ url }) => ['fetch_markdown', { url }] },
    [Symbol.dispose]: () => site.close().closeAllConnections(),
    cases: {
      fetch: view({}),
      'fetch outline': view({ outline: true }),
      'fetch find': view({ find: 'parse buffer_7' }),
      'fetch selector': view({ selector: 'table' }),
      'fetch feed': view({}, 'feed'),
      'fetch JSON outline': view({ outline: true }, 'json'),
      'fetch JSONPath': view({ selector: '$.items[*].id' }, 'json'),
      'fetch five URLs': () => ({ urls: Array.from({ length: 5 }, () => next('page')) }),
    },
  };
}
