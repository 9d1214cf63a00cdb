import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { connectForTest } from '@toolyard/testing';
import { onTestFinished } from 'vitest';

export const BIN = join(import.meta.dirname, '../dist/bin.cjs');
/** Keeps the developer's own proxy out of the tests. */
const NO_PROXIES = Object.fromEntries(
  ['http_proxy', 'https_proxy', 'all_proxy', 'no_proxy'].flatMap((name) => [
    [name, ''],
    [name.toUpperCase(), ''],
  ]),
);

export const launchOf = (args, env = {}) => ({
  command: process.execPath,
  args: [BIN, ...args],
  env: { ...NO_PROXIES, ...env },
});

export const send =
  (body, headers = {}, status = 200) =>
  (_request, response) =>
    response.writeHead(status, headers).end(body);
export const typed = (type, body) => send(body, { 'content-type': type });
export const redirect = (location) => send('', { location }, 302);
export const prose = (topic) =>
  `<p>${`This sentence is about ${topic}, and it goes on for a while. `.repeat(6)}</p>`;

/** Listens on loopback until the test ends, and gives `HOST:PORT`. */
export async function listen(server) {
  const sockets = new Set();
  server.on('connection', (socket) => sockets.add(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return { host: `127.0.0.1:${server.address().port}`, port: server.address().port, sockets };
}

/** A site. A route is a handler, or a string of HTML. */
export async function serveSite(routes) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    const route = routes[request.url.replace(/\?.*/, '')] ?? send('', {}, 404);
    (typeof route === 'string' ? typed('text/html', route) : route)(request, response);
  });
  const listening = await listen(server);
  const hits = (path) => requests.filter(({ url }) => url === path).length;
  return { ...listening, url: `http://${listening.host}`, requests, hits };
}

/** A site, and a server that may read it. */
export async function start(routes, args = []) {
  const site = await serveSite(routes);
  const client = await connectForTest(launchOf(['--allow-host', site.host, ...args]));
  const fetch = (path, more) => client.call('fetch', { url: site.url + path, ...more });
  const read = async (path, more) => {
    const { text, isError } = await fetch(path, more);
    if (isError) throw new Error(text);
    return text.slice(text.indexOf('\n') + 1);
  };
  return { ...site, ...client, fetch, read };
}

/** A PDF with one line on each page. */
export function pdfOf(...pages) {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, index) => `${4 + 2 * index} 0 R`).join(' ')}]>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>',
    ...pages.flatMap((text, index) => {
      const stream = `BT /F 12 Tf 72 700 Td (${text}) Tj ET`;
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + 2 * index} 0 R>>`,
        `<</Length ${stream.length}>>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  let pdf = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(pdf.length).padStart(10, '0')} 00000 n \n`;
    pdf += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  return `${pdf}${table}trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${pdf.length}\n%%EOF`;
}
