import { unescape as decodePercents } from 'node:querystring';
import { Slots, ToolError } from '@toolyard/kit';
import { isWorthReading } from '../content/kinds.ts';
import { readBody } from './body.ts';
import { networkError } from './failures.ts';
import { headersFor } from './hosts.ts';
import { proxyFor } from './proxies.ts';
import { Routes } from './routes.ts';
import type { Settings } from './settings.ts';
import type { Exchange, Headers } from './trip.ts';

/** As many as a browser makes. */
const AT_ONCE_PER_HOST = 6;
/** Of an error or a redirect: enough to keep the connection, when the body is of the usual size. */
const UNWANTED_BYTES = 64 * 1024;

export interface Outgoing {
  headers: Headers;
  maxBytes: number;
  signal: AbortSignal;
}

/** Makes single requests. */
export class Requester {
  readonly #settings: Settings;
  readonly #routes: Routes;
  readonly #slots = new Map<string, Slots>();

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#routes = new Routes(settings);
  }

  /** The headers that belong to this URL's host, and to no other. */
  ownHeaders(url: URL): Headers {
    const login = Buffer.from(decodePercents(`${url.username}:${url.password}`)).toString('base64');
    return {
      ...(url.username && { authorization: `Basic ${login}` }),
      ...headersFor(url, this.#settings.headers),
    };
  }

  async send(url: URL, outgoing: Outgoing): Promise<Exchange> {
    const proxy = this.#settings.proxy ?? proxyFor(url);
    const slots = this.#slots.get(url.host) ?? new Slots(AT_ONCE_PER_HOST);
    this.#slots.set(url.host, slots);
    try {
      return await slots.run(() => this.#exchange(url, proxy, outgoing));
    } catch (cause) {
      outgoing.signal.throwIfAborted();
      throw cause instanceof ToolError ? cause : networkError(url, proxy, cause);
    } finally {
      if (slots.isIdle) this.#slots.delete(url.host);
    }
  }

  close(): Promise<void> {
    return this.#routes.close();
  }

  async #exchange(
    url: URL,
    proxy: URL | undefined,
    { headers: sent, maxBytes, signal }: Outgoing,
  ): Promise<Exchange> {
    signal.throwIfAborted();
    const start = performance.now();
    const route = await this.#routes.to(url, proxy);
    const answer = await route.request({
      method: 'GET',
      origin: url.origin,
      path: url.pathname + url.search,
      headers: { ...sent },
      signal,
    });
    const headersMs = performance.now() - start;
    const status = answer.statusCode;
    const headers: Headers = {};
    for (const [name, value = ''] of Object.entries(answer.headers)) {
      headers[name] =
        typeof value === 'string'
          ? value
          : [...new Set(value)].join(name === 'set-cookie' ? '\n' : ', ');
    }
    const limit =
      status < 300 && isWorthReading(headers['content-type'])
        ? maxBytes
        : Math.min(maxBytes, UNWANTED_BYTES);
    const body = await readBody(answer.body, headers['content-encoding'], limit);
    return {
      response: { status, headers, ...body },
      headersMs,
      totalMs: performance.now() - start,
    };
  }
}
