import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import * as http from 'node:http';
import * as https from 'node:https';
import * as net from 'node:net';
import { join } from 'node:path';
import tls from 'node:tls';
import { connectForTest, temporaryFolder } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { launchOf, listen, serveSite } from './start.ts';

/** An HTTPS site called site.test, which only the test's proxies can reach by that name. */
async function serveSecurely() {
  const folder = temporaryFolder();
  const [key, cert] = [join(folder, 'key'), join(folder, 'cert')];
  const flags =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=site.test -addext subjectAltName=DNS:site.test';
  execFileSync('openssl', [...flags.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
  const server = https.createServer(
    { key: readFileSync(key), cert: readFileSync(cert) },
    (_, response) => response.end('Secure'),
  );
  return { ...(await listen(server)), cert, trust: { NODE_EXTRA_CA_CERTS: cert } };
}

function tunnel(socket, port) {
  socket.pipe(net.connect(port, '127.0.0.1').on('error', () => {})).pipe(socket);
}

test('honours HTTPS_PROXY, HTTP_PROXY and NO_PROXY, and still guards', async () => {
  const [secure, direct] = [await serveSecurely(), await serveSite({ '/': 'Direct' })];
  const server = http.createServer(({ url }, response) => response.end(`Proxied ${url}`));
  server.on('connect', (_, socket) =>
    socket.write('HTTP/1.1 200 OK\r\n\r\n', () => tunnel(socket, secure.port)),
  );
  const proxy = `http://${(await listen(server)).host}`;
  const env = { ...secure.trust, HTTPS_PROXY: proxy, HTTP_PROXY: proxy, NO_PROXY: direct.host };
  const { call } = await connectForTest(
    launchOf(['--allow-host', `site.test,${direct.host}`], env),
  );
  expect(await call('fetch', { url: 'https://site.test/' })).toSucceed(/Secure/);
  expect(await call('fetch', { url: 'http://site.test/a' })).toSucceed(
    /Proxied http:\/\/site.test\/a/,
  );
  expect(await call('fetch', { url: direct.url })).toSucceed(/Direct/);
  expect(await call('fetch', { url: `http://${secure.host}/` })).toFailWith('--allow-host');

  const untrusting = await connectForTest(
    launchOf(['--allow-host', 'site.test', '--proxy-url', proxy]),
  );
  expect(await untrusting.call('fetch', { url: 'https://site.test/' })).toFailWith(
    'NODE_EXTRA_CA_CERTS',
  );
});

test.each(['socks5', 'socks5h'])('goes through a %s proxy', async (scheme) => {
  const secure = await serveSecurely();
  const asked = new Set();
  const { host } = await listen(
    net.createServer(async (socket) => {
      await once(socket, 'data');
      socket.write(Buffer.from([5, 0]));
      const [request] = await once(socket, 'data');
      asked.add(request.subarray(5, -2).toString());
      socket.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
      tunnel(socket, secure.port);
    }),
  );
  const { call } = await connectForTest(
    launchOf(['--allow-host', 'site.test', '--proxy-url', `${scheme}://${host}`], secure.trust),
  );
  expect(await call('fetch', { url: 'https://site.test/' })).toSucceed(/Secure/);
  expect([...asked]).toEqual(['site.test']);
});

test("logs in at a company's proxy, and trusts the system's authorities", async () => {
  const secure = await serveSecurely();
  const server = http.createServer().on('connect', ({ headers }, socket) => {
    if (headers['proxy-authorization'] === `Basic ${btoa('me:p@ss')}`)
      socket.write('HTTP/1.1 200 OK\r\n\r\n', () => tunnel(socket, secure.port));
    else socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
  });
  const { host } = await listen(server);
  // On Linux this variable names the system's store. Elsewhere a test cannot add to it.
  const hasStore = process.platform === 'linux' && 'setDefaultCACertificates' in tls;
  const trust = hasStore ? { SSL_CERT_FILE: secure.cert, NODE_EXTRA_CA_CERTS: '' } : secure.trust;
  const fetchThrough = async (proxy) => {
    const launch = launchOf(['--allow-host', 'site.test'], { ...trust, HTTPS_PROXY: proxy });
    return (await connectForTest(launch)).call('fetch', { url: 'https://site.test/' });
  };
  expect(await fetchThrough(`me:p%40ss@${host}`)).toSucceed(/Secure/);
  const refused = await fetchThrough(`http://me:wrong@${host}`);
  expect(refused).toFailWith(`through the proxy ${host}: the proxy wants a login`);
  expect(refused.text).not.toContain('wrong');
});
