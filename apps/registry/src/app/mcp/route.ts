import { webHandler } from '@toolyard/kit';
import { server } from '../../mcp/server.ts';

const CORS = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Allow-Methods': 'POST, OPTIONS',
  'Access-Control-Allow-Headers': '*',
};

let handler: ReturnType<typeof webHandler> | undefined;

export async function POST(request: Request): Promise<Response> {
  handler ??= webHandler(server, ['--log-level', 'warn']);
  const response = await (await handler)(request);
  response.headers.set('Access-Control-Allow-Origin', '*');
  return response;
}

export function OPTIONS(): Response {
  return new Response(null, { status: 204, headers: CORS });
}
