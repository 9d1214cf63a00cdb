import { type JSONRPCMessage, ProtocolErrorCode } from '@modelcontextprotocol/server';
import type { Exchange } from './exchange.ts';

/** Proxies and clients hang up on a response that is silent for long. */
const KEEP_ALIVE_MS = 15_000;

/** The way back to a client on one response: plain JSON if one answer is all, else events. */
export class Outlet {
  readonly #exchange: Exchange;
  readonly #keepAlive: NodeJS.Timeout;

  constructor(exchange: Exchange) {
    this.#exchange = exchange;
    this.#keepAlive = setInterval(() => this.write(':\n\n'), KEEP_ALIVE_MS);
    exchange.onDone(() => clearInterval(this.#keepAlive));
  }

  /** Sends text on an event stream, which it opens if need be. */
  write(text: string): void {
    const { response, quota } = this.#exchange;
    if (response.writableEnded || response.destroyed) return;
    if (!response.headersSent) {
      response.writeHead(200, {
        'Content-Type': 'text/event-stream',
        'Cache-Control': 'no-cache, no-transform',
        'X-Accel-Buffering': 'no',
      });
    }
    const before = response.writableLength;
    response.write(text);
    quota.watchBacklog(response, response.writableLength - before);
  }

  send(message: JSONRPCMessage): void {
    this.write(`event: message\ndata: ${JSON.stringify(message)}\n\n`);
  }

  end(last?: JSONRPCMessage): void {
    const { response, quota } = this.#exchange;
    if (last && !response.headersSent) {
      const lacksCapability =
        'error' in last && last.error.code === ProtocolErrorCode.MissingRequiredClientCapability;
      // The one error of a running call that the protocol gives a status of its own.
      response.statusCode = lacksCapability ? 400 : 200;
      response.setHeader('Content-Type', 'application/json').end(JSON.stringify(last));
      quota.watchBacklog(response, response.writableLength);
      return;
    }
    if (last) this.send(last);
    else this.write(':\n\n');
    response.end();
  }
}
