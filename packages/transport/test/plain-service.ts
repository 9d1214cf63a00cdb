import { setTimeout as sleep } from 'node:timers/promises';
import { McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { callerOf } from '../src/index.ts';

const say = (text) => ({ content: [{ type: 'text', text }] });
const annotations = { readOnlyHint: true };

/** Written with the SDK alone, to show that the transport needs no kit. */
export function factory() {
  const server = new McpServer({ name: 'plain', version: '1.0.0' });
  server.registerTool(
    'slow',
    { annotations, inputSchema: z.object({ ms: z.number().default(300) }) },
    async ({ ms }, { mcpReq }) => say(await sleep(ms, 'done', { signal: mcpReq.signal })),
  );
  server.registerTool('whoami', { annotations }, ({ http }) => say(callerOf(http?.authInfo)));
  server.registerTool('save', { inputSchema: z.object({ text: z.string().optional() }) }, () =>
    say('saved'),
  );
  server.registerTool('large', { annotations }, () => say('x'.repeat(20_000_000)));
  server.registerTool('flood', { annotations }, async ({ mcpReq }) => {
    const params = { progressToken: 1, progress: 1, message: 'x'.repeat(100_000) };
    for (let sent = 0; sent < 400; sent++)
      await Promise.all([mcpReq.notify({ method: 'notifications/progress', params }), sleep(1)]);
    return say('all sent');
  });
  return server;
}
