import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/server';
import { SSEServerTransport } from '@modelcontextprotocol/server-legacy/sse';
import type { Endpoint, EndpointSetup } from './endpoint.ts';
import type { Exchange } from './exchange.ts';
import { Refusal } from './refusal.ts';
import { Sessions } from './sessions.ts';

/** Proxies hang up on a stream that is silent for a minute. */
const KEEP_ALIVE_MS = 15_000;

/** HTTP+SSE, of protocol 2024-11-05: a GET opens a session, and carries every answer. */
export class SseEndpoint implements Endpoint {
  readonly #setup: EndpointSetup;
  readonly #sessions: Sessions<SSEServerTransport>;

  constructor(setup: EndpointSetup) {
    this.#setup = setup;
    this.#sessions = new Sessions(setup.settings);
  }

  async handle(exchange: Exchange, url: URL): Promise<Response | undefined> {
    const { request, body, auth: authInfo } = exchange;
    if (request.method === 'GET') return this.#openSession(exchange, url);
    const id = new URL(request.url ?? '', url).searchParams.get('sessionId');
    if (request.method !== 'POST' || !id) {
      throw new Refusal(405, 'This server speaks HTTP+SSE: open its stream with GET.', {
        Allow: 'GET',
      });
    }
    await this.#sessions
      .enter(exchange, id)
      .handleMessage(body, { authInfo })
      .catch(() => {
        throw new Refusal(400, 'This is not a valid JSON-RPC message.');
      });
    return new Response(null, { status: 202 });
  }

  close(): Promise<void> {
    return this.#sessions.closeAll();
  }

  async #openSession(exchange: Exchange, url: URL): Promise<undefined> {
    const { response, quota, caller, auth: authInfo } = exchange;
    const wire = new SSEServerTransport(url.pathname, response);
    wire.onclose = () => this.#sessions.remove(caller, wire.sessionId);
    const send = wire.send.bind(wire);
    wire.send = (message: JSONRPCMessage) => {
      const before = response.writableLength;
      const sending = send(message);
      quota.watchBacklog(response, response.writableLength - before);
      return sending;
    };
    this.#sessions.add(exchange, wire.sessionId, wire);

    response.setHeader('X-Accel-Buffering', 'no');
    await (await this.#setup.factory({ era: 'legacy', authInfo })).connect(wire as Transport);
    const keepAlive = setInterval(
      () => response.writableEnded || response.write(':\n\n'),
      KEEP_ALIVE_MS,
    );
    exchange.onDone(() => {
      clearInterval(keepAlive);
      void wire.close();
    });
    return undefined;
  }
}
