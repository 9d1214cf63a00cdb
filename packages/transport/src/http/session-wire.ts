import { randomUUID } from 'node:crypto';
import {
  INVALID_REQUEST,
  isJSONRPCNotification,
  isJSONRPCRequest,
  isJSONRPCResponse,
  type JSONRPCMessage,
  type RequestId,
  type Transport,
  type TransportSendOptions,
} from '@modelcontextprotocol/server';
import { answeredId, cancelledId, isRequest } from '../messages.ts';
import type { Exchange } from './exchange.ts';
import { Outlet } from './outlet.ts';
import { Refusal } from './refusal.ts';

/** The requests of one POST, which share its response. */
interface Batch {
  outlet: Outlet;
  unanswered: number;
}

/**
 * Carries one server's messages, written straight onto Node's responses. The SDK's transport goes
 * through web streams, at half the speed, and leaves the stream of a cancelled call open.
 */
export class SessionWire implements Transport {
  onmessage?: Transport['onmessage'];
  onclose?: Transport['onclose'];
  readonly sessionId: string = randomUUID();
  readonly #batches = new Map<RequestId, Batch>();
  /** For messages that belong to no open POST. */
  #stream: Outlet | undefined;
  #isClosed = false;

  async start(): Promise<void> {}

  /** Makes a GET the session's stream. A client that reconnects may not have closed the old one. */
  openStream(exchange: Exchange, greeting = ':\n\n'): void {
    this.#stream?.end();
    this.#stream = new Outlet(exchange);
    this.#stream.write(greeting);
  }

  /** Hands a POST's messages to the server. Answers go back on that POST, or else on the stream. */
  receive(exchange: Exchange, answerOn: 'post' | 'stream'): void {
    const { messages, response, auth: authInfo } = exchange;
    if (messages.length === 0 || !messages.every(isValid)) {
      throw new Refusal(400, 'This is not a valid JSON-RPC message.', {}, INVALID_REQUEST);
    }
    const ids = answerOn === 'post' ? messages.filter(isRequest).map(({ id }) => id) : [];
    if (ids.some((id, at) => this.#batches.has(id) || ids.indexOf(id) < at)) {
      throw new Refusal(400, 'A request with this id is already under way.', {}, INVALID_REQUEST);
    }
    if (ids.length === 0) response.writeHead(202).end();
    else {
      const batch = { outlet: new Outlet(exchange), unanswered: ids.length };
      for (const id of ids) this.#batches.set(id, batch);
      if (Array.isArray(exchange.body)) batch.outlet.write(':\n\n');
    }
    for (const message of messages) {
      this.onmessage?.(message, { authInfo });
      this.#settle(cancelledId(message));
    }
  }

  async send(message: JSONRPCMessage, options?: TransportSendOptions): Promise<void> {
    if (this.#settle(answeredId(message), message)) return;
    const related = options?.relatedRequestId;
    const batch = related === undefined ? undefined : this.#batches.get(related);
    (batch?.outlet ?? this.#stream)?.send(message);
  }

  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    const error = { code: INVALID_REQUEST, message: 'The session ended before this was answered.' };
    for (const id of this.#batches.keys()) this.#settle(id, { jsonrpc: '2.0', id, error });
    this.#stream?.end();
    this.onclose?.();
  }

  /** Ends a request, with its answer or, if it was cancelled, without. */
  #settle(id: RequestId | undefined, answer?: JSONRPCMessage): boolean {
    const batch = id !== undefined && this.#batches.get(id);
    if (!batch) return false;
    this.#batches.delete(id);
    // Answers that leave together wake the client once, which costs as much as a quick call.
    if (--batch.unanswered === 0) setImmediate(() => batch.outlet.end(answer));
    else if (answer) batch.outlet.send(answer);
    return true;
  }
}

function isValid(message: unknown): boolean {
  return isJSONRPCRequest(message) || isJSONRPCNotification(message) || isJSONRPCResponse(message);
}
