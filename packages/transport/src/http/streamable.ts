import { randomUUID } from 'node:crypto';
import {
  createMcpHandler,
  isInitializeRequest,
  isLegacyRequest,
  type McpHttpHandler,
  WebStandardStreamableHTTPServerTransport as Wire,
} from '@modelcontextprotocol/server';
import { cancelledId, isRequest, LISTEN } from '../messages.ts';
import { Watches } from '../watches.ts';
import type { Endpoint, EndpointSetup } from './endpoint.ts';
import type { Exchange } from './exchange.ts';
import { Refusal } from './refusal.ts';
import { Sessions } from './sessions.ts';

/** Each caller has its own cap, below this. */
const MAX_LISTENERS = 100_000;

/** Streamable HTTP: stateless for 2026-07-28 clients, and with sessions for earlier ones. */
export class StreamableEndpoint implements Endpoint {
  readonly #setup: EndpointSetup;
  readonly #stateless: McpHttpHandler;
  readonly #sessions: Sessions<Wire>;
  readonly #watches: Watches;

  constructor(setup: EndpointSetup) {
    const { service, settings, factory } = setup;
    this.#setup = setup;
    this.#stateless = createMcpHandler(factory, {
      maxSubscriptions: MAX_LISTENERS,
      onerror: (error) => service.log('debug', error.message),
    });
    this.#sessions = new Sessions(settings);
    this.#watches = new Watches(service, (uri) => this.#stateless.notify.resourceUpdated(uri));
  }

  async handle(exchange: Exchange, url: URL): Promise<Response> {
    const request = exchange.toWebRequest(url);
    const options = { authInfo: exchange.auth, parsedBody: exchange.body };
    if (this.#setup.settings.stateless || !(await isLegacyRequest(request, exchange.body))) {
      const [message] = exchange.messages;
      if (message && isRequest(message) && message.method === LISTEN) {
        exchange.onDone(this.#watches.open(message));
      }
      return this.#stateless.fetch(request, options);
    }

    const id = request.headers.get('mcp-session-id');
    const wire = id
      ? this.#sessions.enter(exchange, id)
      : await this.#openSession(exchange, request);
    const response = await wire.handleRequest(request, options);
    if (!id && !response.ok) await wire.close();
    // A cancelled call gets no answer, so nothing else would end its stream.
    for (const cancelled of exchange.messages.map(cancelledId)) {
      if (cancelled !== undefined) wire.closeSSEStream(cancelled);
    }
    return response;
  }

  async close(): Promise<void> {
    await Promise.all([this.#stateless.close(), this.#sessions.closeAll()]);
  }

  async #openSession(exchange: Exchange, requestInfo: Request): Promise<Wire> {
    if (!isInitializeRequest(exchange.body)) {
      throw new Refusal(400, 'The Mcp-Session-Id header is missing. Initialize first.');
    }
    const { caller, auth: authInfo } = exchange;
    const id = randomUUID();
    const wire = new Wire({ sessionIdGenerator: () => id });
    wire.onclose = () => this.#sessions.remove(caller, id);
    this.#sessions.add(exchange, id, wire);
    await (await this.#setup.factory({ era: 'legacy', authInfo, requestInfo })).connect(wire);
    return wire;
  }
}
