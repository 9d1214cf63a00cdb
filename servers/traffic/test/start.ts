import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { connectForTest, temporaryFolder } from '@toolyard/testing';
import { onTestFinished } from 'vitest';

export const launchOf = (args, cwd) => ({
  command: process.execPath,
  args: [join(import.meta.dirname, '../dist/bin.cjs'), ...args],
  cwd,
});

/** An app on loopback. */
export async function startApp(handle, port = 0, host = '127.0.0.1') {
  const app = createServer({ maxHeaderSize: 1 << 20 }, handle).listen(port, host);
  await once(app, 'listening');
  onTestFinished(() => app.close().closeAllConnections());
  return Object.assign(app, { port: app.address().port });
}

export async function freePort() {
  const app = await startApp();
  await once(app.close(), 'close');
  return app.port;
}

/** Answers with the request's body, under the status and type that its headers ask for. */
export async function echo(request, response) {
  const body = await buffer(request);
  const { 'x-status': status = 200, 'content-type': type = 'text/plain' } = request.headers;
  response.writeHead(Number(status), { 'Content-Type': type }).end(body);
}

export async function startServer(args) {
  const folder = temporaryFolder();
  const client = await connectForTest(launchOf([...args, '--files', folder]));
  const ask = async (tool, toolArgs) => (await client.call(tool, toolArgs)).text;
  return { ...client, folder, ask };
}

export async function send(port, path, { body, ...options } = {}) {
  const method = body === undefined ? 'GET' : 'POST';
  const outgoing = request({
    host: '127.0.0.1',
    port,
    path,
    method,
    agent: false,
    maxHeaderSize: 1 << 20,
    ...options,
  });
  const [response] = await once(outgoing.end(body), 'response');
  const bytes = await buffer(response);
  return Object.assign(response, { bytes, text: bytes.toString() });
}

/** The built server in front of an app, behind a real client. */
export async function start(handle = echo, args = []) {
  const app = typeof handle === 'function' ? await startApp(handle) : handle;
  const server = await startServer([
    '--target',
    `http://127.0.0.1:${app.port}`,
    '--listen',
    '0',
    ...args,
  ]);
  const port = Number(/localhost:(\d+)/.exec(await server.ask('list_requests'))[1]);
  return {
    ...server,
    app,
    port,
    send: (path, options) => send(port, path, options),
    post: (path, json, headers) =>
      send(port, path, {
        body: typeof json === 'string' ? json : JSON.stringify(json),
        headers: { 'Content-Type': 'application/json', ...headers },
      }),
  };
}
