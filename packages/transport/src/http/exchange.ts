import type { IncomingMessage, ServerResponse } from 'node:http';
import {
  type AuthInfo,
  isJsonContentType,
  type JSONRPCMessage,
  PARSE_ERROR,
} from '@modelcontextprotocol/server';
import { callerOf } from '../caller.ts';
import { isRequest, LISTEN } from '../messages.ts';
import type { Quota } from './quotas.ts';
import { Refusal } from './refusal.ts';

/** A larger upload takes a place before it is read. A smaller one may be a cancellation. */
const SMALL_BODY_BYTES = 64 * 1024;
const MAX_BATCH = 100;
const MAX_TIMER_MS = 2 ** 31 - 1;

/** One request of a known caller, and the share of that caller's quota that it holds. */
export class Exchange {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly auth: AuthInfo;
  readonly caller: string;
  readonly quota: Quota;
  /** The parsed body of a POST. */
  body: unknown;
  /** The objects in the body. The SDK has yet to validate them. */
  messages: JSONRPCMessage[] = [];
  #whenDone: (() => void)[] | undefined = [];

  constructor(request: IncomingMessage, response: ServerResponse, auth: AuthInfo, quota: Quota) {
    this.request = request;
    this.response = response;
    this.auth = auth;
    this.caller = callerOf(auth);
    this.quota = quota;
    // A pipelined response that never had its turn gets no event of its own.
    const { socket } = request;
    const finish = (): void => {
      socket.off('close', finish);
      const waiting = this.#whenDone;
      this.#whenDone = undefined;
      for (const callback of waiting ?? []) callback();
    };
    response.once('close', finish);
    socket.once('close', finish);
    if (socket.destroyed) finish();
  }

  /** Runs a callback once the answer has left, or the client has. */
  onDone(callback: () => void): void {
    if (this.#whenDone) this.#whenDone.push(callback);
    else callback();
  }

  /** Reads the body, and throws if the request is over any of the caller's limits. */
  async admit(maxBodyBytes: number): Promise<void> {
    this.quota.spend(1);
    if (this.request.method === 'GET') return this.#holdStream();
    if (this.request.method !== 'POST') return;

    const isSmall = Number(this.request.headers['content-length']) <= SMALL_BODY_BYTES;
    const endUpload = isSmall ? undefined : this.quota.holdCalls(1);
    this.body = await readJson(this.request, maxBodyBytes).finally(endUpload);
    this.messages = [this.body]
      .flat()
      .filter((message) => typeof message === 'object' && message) as JSONRPCMessage[];

    if (this.messages.length > MAX_BATCH)
      throw new Refusal(400, `A batch has at most ${MAX_BATCH} messages.`);
    const requests = this.messages.filter(isRequest);
    if (requests.length > 1) this.quota.spend(requests.length - 1);
    if (requests.length === 1 && requests[0]?.method === LISTEN) this.#holdStream();
    else if (requests.length > 0) this.onDone(this.quota.holdCalls(requests.length));
  }

  /** The request as the SDK takes it. Its body goes beside it, already parsed. */
  toWebRequest(endpoint: URL): Request {
    const { method, headers } = this.request;
    const controller = new AbortController();
    const request = new Request(endpoint, {
      method,
      headers: headers as Record<string, string>,
      signal: controller.signal,
    });
    this.onDone(() => {
      // Naming `request` keeps it alive: its signal follows ours only while it is.
      if (!this.response.writableFinished && !request.signal.aborted) controller.abort();
    });
    return request;
  }

  /** A stream ends when its token does. */
  #holdStream(): void {
    this.onDone(this.quota.holdStream());
    const lifetime = (this.auth.expiresAt ?? Infinity) * 1000 - Date.now();
    if (lifetime > MAX_TIMER_MS) return;
    const expiry = setTimeout(() => this.response.destroy(), lifetime);
    this.onDone(() => clearTimeout(expiry));
  }
}

async function readJson(request: IncomingMessage, maxBytes: number): Promise<unknown> {
  if (!isJsonContentType(request.headers['content-type'] ?? null)) {
    throw new Refusal(415, 'Content-Type must be application/json.');
  }
  const bytes = await new Promise<Buffer>((resolve, reject) => {
    const chunks: Buffer[] = [];
    let length = 0;
    const refuse = (): void => {
      // The rest is read and dropped, or the client would see a reset and not the reason.
      request.off('data', take).resume();
      chunks.length = 0;
      reject(
        new Refusal(413, `The request is larger than ${maxBytes / 1024 / 1024} MB (--max-body).`),
      );
    };
    const take = (chunk: Buffer): void => {
      chunks.push(chunk);
      length += chunk.length;
      if (length > maxBytes) refuse();
    };
    const cutShort = (): void => {
      if (!request.readableEnded) reject(new Refusal(400, 'The request was cut short.'));
    };
    request
      .on('data', take)
      .on('end', () => resolve(Buffer.concat(chunks)))
      .on('close', cutShort);
    if (request.destroyed) cutShort();
    if (Number(request.headers['content-length']) > maxBytes) refuse();
  });
  try {
    return JSON.parse(bytes.toString());
  } catch {
    throw new Refusal(400, 'The request is not valid JSON.', {}, PARSE_ERROR);
  }
}
