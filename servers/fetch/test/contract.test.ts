import { once } from 'node:events';
import { createServer } from 'node:http';
import { contractSuite } from '@toolyard/testing';
import { afterAll } from 'vitest';
import { launchOf } from './start.ts';

const site = createServer(({ url }, response) => url === '/slow' || response.end('Hello'));
await once(site.listen(0, '127.0.0.1'), 'listening');
const host = `127.0.0.1:${site.address().port}`;
afterAll(() => void site.close().closeAllConnections());

contractSuite({
  launch: () => launchOf(['--allow-host', host]),
  call: { name: 'fetch', arguments: { url: `http://${host}/` } },
  slowCall: { name: 'fetch', arguments: { url: `http://${host}/slow` } },
});
