import CachePolicy from 'http-cache-semantics';
import { LRUCache } from 'lru-cache';
import type { Exchange, Headers, Response } from './trip.ts';

const MAX_BYTES = 64_000_000;
const MAX_ENTRY_BYTES = 16_000_000;
/** Private, as a browser's is. No lifetime is guessed: a page that was just edited must be seen. */
const POLICY = { shared: false, cacheHeuristic: 0 };

interface Entry {
  policy: CachePolicy;
  response: Response;
}

/** An HTTP cache (RFC 9111), in memory. */
export class HttpCache {
  readonly #entries = new LRUCache<string, Entry>({
    maxSize: MAX_BYTES,
    maxEntrySize: MAX_ENTRY_BYTES,
    sizeCalculation: ({ response }, key) =>
      response.body.length + JSON.stringify(response.headers).length + key.length + 1000,
  });

  async get(
    url: URL,
    headers: Headers,
    skipsStored: boolean,
    send: (headers: Headers) => Promise<Exchange>,
  ): Promise<Exchange> {
    const request = { url: url.href.replace(/#.*/, ''), headers };
    const key = `${headers.accept} ${request.url}`;
    const stored = skipsStored ? undefined : this.#entries.get(key);
    if (stored && !stored.policy.stale() && stored.policy.satisfiesWithoutRevalidation(request)) {
      return { response: stored.response, headersMs: 0, totalMs: 0 };
    }

    const exchange = await send(
      stored ? (stored.policy.revalidationHeaders(request) as Headers) : headers,
    );
    let { response } = exchange;
    if (stored && response.status === 304) {
      const { age: _age, ...kept } = stored.response.headers;
      const { 'content-type': _type, 'content-length': _length, ...renewed } = response.headers;
      response = { ...stored.response, headers: { ...kept, ...renewed } };
    }
    const policy = new CachePolicy(request, response, POLICY);
    const isOfUse = !policy.stale() || response.headers.etag || response.headers['last-modified'];
    if (policy.storable() && isOfUse && !response.isCut && !response.isUnfinished)
      this.#entries.set(key, { policy, response });
    else this.#entries.delete(key);
    return { ...exchange, response };
  }
}
