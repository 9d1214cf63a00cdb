import type { Endpoint, EndpointSetup } from './endpoint.ts';
import type { Exchange } from './exchange.ts';
import { Refusal } from './refusal.ts';
import { Sessions } from './sessions.ts';

/** HTTP+SSE, of protocol 2024-11-05: a GET opens a session, and carries every answer. */
export class SseEndpoint implements Endpoint {
  readonly #sessions: Sessions;

  constructor(setup: EndpointSetup) {
    this.#sessions = new Sessions(setup);
  }

  async handle(exchange: Exchange, url: URL): Promise<void> {
    const { request } = exchange;
    if (request.method === 'GET') {
      const wire = await this.#sessions.open(exchange, url);
      wire.openStream(
        exchange,
        `event: endpoint\ndata: ${url.pathname}?sessionId=${wire.sessionId}\n\n`,
      );
      exchange.onDone(() => void wire.close());
      return;
    }
    const id = new URL(request.url ?? '', url).searchParams.get('sessionId');
    if (request.method !== 'POST' || !id) {
      throw new Refusal(405, 'This server speaks HTTP+SSE: open its stream with GET.', {
        Allow: 'GET',
      });
    }
    this.#sessions.enter(exchange, id).receive(exchange, 'stream');
  }

  close(): Promise<void> {
    return this.#sessions.closeAll();
  }
}
