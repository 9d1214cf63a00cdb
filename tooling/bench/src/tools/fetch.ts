import { createServer } from 'node:http';
import { sourceText } from '../corpus.ts';
import { node, ourScript, peerScript } from '../peers.ts';
import type { Stage } from './case.ts';

/** At size 1: a page of 40 sections, about 100 KB. */
export function fetchTool(_: string, size: number): Stage {
  const section = (n: number): string =>
    `<h2 id="s${n}">Part ${n}</h2><p>${sourceText(n, 30)}<a href="/${n}">more</a></p><pre>${sourceText(n, 15)}</pre><table>${'<tr><td>a<td>1'.repeat(10)}</table>`;
  const page = `<title>Manual</title><nav><a href="/">Home</a></nav><main>${Array.from({ length: 40 * size }, (_, n) => section(n)).join('')}</main>`;
  const site = createServer(({ url }, response) =>
    response
      .writeHead(url === '/robots.txt' ? 404 : 200, { 'Content-Type': 'text/html' })
      .end(page),
  );
  site.listen(0, '127.0.0.1');
  let serial = 0;
  const view = (args: object) => (): object => ({
    url: `http://127.0.0.1:${(site.address() as { port: number }).port}/${serial++}`,
    ...args,
  });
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
    },
  };
}
