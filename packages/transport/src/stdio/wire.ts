import type { Readable } from 'node:stream';
import {
  INVALID_REQUEST,
  isJSONRPCRequest,
  type JSONRPCMessage,
  type RequestId,
  type Transport,
} from '@modelcontextprotocol/server';
import { answeredId, cancelledId, isRequest, LISTEN, MAX_MESSAGE_BYTES } from '../messages.ts';
import type { Watches } from '../watches.ts';
import { LineReader } from './line-reader.ts';

// Clients write the id before the parameters or after them, so it survives in one of the ends.
const ID_AT_START = /^[^{]*\{[^{]*?"id"\s*:\s*(\d+|"[\w.:-]*")/;
const ID_AT_END = /"id"\s*:\s*(\d+|"[\w.:-]*")[^}]*\}\s*$/;

/**
 * JSON-RPC in lines. The SDK's own stdio transport ends without a word on a large message, and
 * drops the calls under way at end of input; this one answers both.
 */
export class StdioWire implements Transport {
  onmessage?: Transport['onmessage'];
  onerror?: Transport['onerror'];
  onclose?: Transport['onclose'];
  /** Input has ended, and every request has its answer. */
  ondrained?: () => void;

  readonly #input: Readable;
  readonly #write: (text: string) => boolean;
  readonly #watches: Watches;
  readonly #unanswered = new Set<RequestId>();
  readonly #listening = new Map<RequestId, () => void>();
  /** Our own requests to the client. */
  readonly #asked = new Set<RequestId>();
  #ended = false;

  constructor(input: Readable, write: (text: string) => boolean, watches: Watches) {
    this.#input = input;
    this.#write = write;
    this.#watches = watches;
  }

  async start(): Promise<void> {
    const reader = new LineReader(MAX_MESSAGE_BYTES, {
      line: (text) => this.#receive(text),
      tooLong: (start, end) => this.#refuseTooLong(start, end),
    });
    this.#input.on('data', (chunk: Buffer) => reader.push(chunk));
    this.#input.on('error', () => this.endInput());
    this.#input.on('end', () => {
      reader.flush();
      this.endInput();
    });
  }

  async send(message: JSONRPCMessage): Promise<void> {
    // A client that does not read must not make replies pile up: take no more until it does.
    if (!this.#write(`${JSON.stringify(message)}\n`)) this.#input.pause();
    if (isRequest(message)) this.#asked.add(message.id);
    this.#settle(answeredId(message));
  }

  /** The client has caught up with our output. */
  resume(): void {
    if (!this.#ended) this.#input.resume();
  }

  /** Takes no more requests. Those under way go on. */
  endInput(): void {
    this.#ended = true;
    this.#input.pause();
    this.#settle(undefined);
  }

  async close(): Promise<void> {
    for (const stop of this.#listening.values()) stop();
    this.#listening.clear();
    this.onclose?.();
  }

  #receive(text: string): void {
    const message = parseMessage(text);
    if (!message) {
      if (text.trim()) this.onerror?.(new Error('Ignored a line of input that is not JSON-RPC'));
    } else if (!isRequest(message)) {
      this.#asked.delete(answeredId(message) as RequestId);
      this.onmessage?.(message);
      this.#settle(cancelledId(message));
    } else if (isJSONRPCRequest(message)) {
      if (message.method !== LISTEN) this.#unanswered.add(message.id);
      else if (!this.#listening.has(message.id)) {
        this.#listening.set(message.id, this.#watches.open(message));
      }
      this.onmessage?.(message);
    } else {
      this.#refuse((message as { id: unknown }).id, 'This is not a valid JSON-RPC request.');
    }
  }

  #settle(id: RequestId | undefined): void {
    if (id !== undefined) {
      this.#unanswered.delete(id);
      this.#listening.get(id)?.();
      this.#listening.delete(id);
    }
    if (!this.#ended) return;
    for (const asked of this.#asked) {
      const error = { code: INVALID_REQUEST, message: 'The client closed its input' };
      this.#asked.delete(asked);
      this.onmessage?.({ jsonrpc: '2.0', id: asked, error });
    }
    if (this.#unanswered.size === 0) this.ondrained?.();
  }

  #refuseTooLong(start: string, end: string): void {
    const id = (ID_AT_START.exec(start) ?? ID_AT_END.exec(end))?.[1];
    const limit = MAX_MESSAGE_BYTES / 1024 / 1024;
    this.#refuse(
      id?.startsWith('"') ? id.slice(1, -1) : id && Number(id),
      `The message is larger than ${limit} MB. Send its content in parts.`,
    );
  }

  #refuse(id: unknown, message: string): void {
    this.onerror?.(new Error(message));
    const known = typeof id === 'string' || typeof id === 'number';
    void this.send({
      jsonrpc: '2.0',
      ...(known && { id }),
      error: { code: INVALID_REQUEST, message },
    });
  }
}

function parseMessage(text: string): JSONRPCMessage | undefined {
  try {
    // `trim` also drops the byte order mark that PowerShell puts before piped text.
    const value: unknown = JSON.parse(text.trim());
    const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
    return isObject ? (value as JSONRPCMessage) : undefined;
  } catch {
    return undefined;
  }
}
