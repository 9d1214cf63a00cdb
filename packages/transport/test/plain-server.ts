import { setTimeout as sleep } from 'node:timers/promises';
import { McpServer } from '@modelcontextprotocol/server';
import { createLogger, serveStdio } from '../src/index.ts';

// Written with the SDK alone, to show that the transport needs no kit.
function factory() {
  const server = new McpServer({ name: 'plain', version: '1.0.0' });
  server.registerTool('slow', { description: 'Waits' }, async () => ({
    content: [{ type: 'text', text: await sleep(300, 'done') }],
  }));
  return server;
}

await serveStdio(() => ({ name: 'plain', factory, log: createLogger('info') }));
