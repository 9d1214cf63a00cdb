import { createMcpHandler } from '@modelcontextprotocol/server';
import { commonOptions } from './options/common.ts';
import { parseOptions } from './options/parse.ts';
import { openService } from './protocol/service.ts';
import type { ServerDefinition } from './server.ts';

/**
 * Serves a server from a route of a web framework, with no sessions. It checks no token or origin,
 * so it suits what is public; `run` has those guards.
 */
export async function webHandler(
  server: ServerDefinition,
  args: string[] = [],
): Promise<(request: Request) => Promise<Response>> {
  const options = parseOptions({ ...server.options, ...commonOptions }, args, {});
  const { factory } = await openService(server, options, { isRemote: true });
  const handler = createMcpHandler(factory);
  return (request) => handler.fetch(request);
}
