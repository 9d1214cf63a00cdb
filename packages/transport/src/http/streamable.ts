import {
  classifyInboundRequest,
  createMcpHandler,
  isInitializeRequest,
  isJSONRPCRequest,
  type McpHttpHandler,
  SUPPORTED_PROTOCOL_VERSIONS as SESSION_VERSIONS,
} from '@modelcontextprotocol/server';
import { isRequest, LISTEN, STATELESS_VERSION } from '../messages.ts';
import { Watches } from '../watches.ts';
import type { Endpoint, EndpointSetup } from './endpoint.ts';
import type { Exchange } from './exchange.ts';
import { Refusal } from './refusal.ts';
import { reply } from './reply.ts';
import { Sessions } from './sessions.ts';
import { WarmServers } from './warm-servers.ts';

/** Each caller has its own cap, below this. */
const MAX_LISTENERS = 100_000;

/** Streamable HTTP: stateless for 2026-07-28 clients, and with sessions for earlier ones. */
export class StreamableEndpoint implements Endpoint {
  readonly #hasSessions: boolean;
  readonly #stateless: McpHttpHandler;
  readonly #sessions: Sessions;
  readonly #watches: Watches;
  readonly #warm: WarmServers | undefined;

  constructor(setup: EndpointSetup) {
    const { service, settings, factory } = setup;
    this.#hasSessions = !settings.stateless;
    this.#stateless = createMcpHandler(factory, {
      maxSubscriptions: MAX_LISTENERS,
      onerror: (error) => service.log('debug', error.message),
    });
    this.#sessions = new Sessions(setup);
    this.#warm = service.isReusable ? new WarmServers(setup) : undefined;
    this.#watches = new Watches(service, (uri) => this.#stateless.notify.resourceUpdated(uri));
  }

  async handle(exchange: Exchange, url: URL): Promise<void> {
    if (this.#hasSessions && isOfSessionEra(exchange)) return this.#handleInSession(exchange, url);
    if (this.#warm?.take(exchange)) return;
    const [message] = exchange.messages;
    if (message && isRequest(message) && message.method === LISTEN) {
      exchange.onDone(this.#watches.open(message));
    }
    const options = { authInfo: exchange.auth, parsedBody: exchange.body };
    const answer = await this.#stateless.fetch(exchange.toWebRequest(url), options);
    await reply(exchange.response, answer, exchange.quota);
  }

  async close(): Promise<void> {
    await Promise.all([this.#stateless.close(), this.#sessions.closeAll()]);
  }

  async #handleInSession(exchange: Exchange, url: URL): Promise<void> {
    const { request, response, body } = exchange;
    const id = request.headers['mcp-session-id'];
    if (typeof id !== 'string') {
      if (!isInitializeRequest(body) || !isJSONRPCRequest(body)) {
        throw new Refusal(400, 'The Mcp-Session-Id header is missing. Initialize first.');
      }
      const wire = await this.#sessions.open(exchange, url);
      response.setHeader('Mcp-Session-Id', wire.sessionId);
      return wire.receive(exchange, 'post');
    }
    const version = request.headers['mcp-protocol-version'] as string | undefined;
    if (version && !SESSION_VERSIONS.includes(version)) {
      throw new Refusal(
        400,
        `A session speaks one of ${SESSION_VERSIONS.join(', ')}, not ${version}.`,
      );
    }
    const wire = this.#sessions.enter(exchange, id);
    if (request.method === 'POST') return wire.receive(exchange, 'post');
    if (request.method === 'GET') return wire.openStream(exchange);
    await wire.close();
    response.end();
  }
}

function isOfSessionEra({ request: { method = '', headers }, body }: Exchange): boolean {
  const version = headers['mcp-protocol-version'] as string | undefined;
  // The headers settle most requests, and spare them a second validation.
  if (version === STATELESS_VERSION) return false;
  if (headers['mcp-session-id']) return true;
  return (
    classifyInboundRequest({ httpMethod: method, protocolVersionHeader: version, body }).kind ===
    'legacy'
  );
}
