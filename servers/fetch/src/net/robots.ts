import { ToolError } from '@toolyard/kit';
import { LRUCache } from 'lru-cache';
import type { Workers } from '../workers/jobs.ts';
import { follow, TooManyRedirects } from './redirects.ts';
import type { Exchange } from './trip.ts';

/** RFC 9309 asks for at least 500 KiB, and for at most a day. */
export const MAX_ROBOTS_BYTES = 512 * 1024;
const LIFETIME_MS = 60 * 60_000;
const MAX_WAIT_MS = 10_000;
const HINT =
  "The user can ask for the page with this server's fetch prompt, or start the server with --ignore-robots-txt.";

type Get = (url: URL, signal: AbortSignal) => Promise<Exchange>;

/** robots.txt, as RFC 9309 has it; and as in the official server, 401 and 403 forbid. */
export class Robots {
  readonly #files: LRUCache<string, { text: string }>;
  readonly #workers: Workers;

  constructor(get: Get, workers: Workers, timeoutMs: number) {
    this.#workers = workers;
    // Less than the call's own limit, so that the reason can be given.
    const waitMs = Math.ceil(Math.min(MAX_WAIT_MS, timeoutMs * 0.8));
    this.#files = new LRUCache({
      max: 1000,
      maxSize: 8_000_000,
      sizeCalculation: ({ text }) => text.length + 1,
      ttl: LIFETIME_MS,
      ignoreFetchAbort: true,
      fetchMethod: async (origin) => ({
        text: await download(new URL('/robots.txt', origin), get, waitMs),
      }),
    });
  }

  async check(url: URL, userAgent: string, signal: AbortSignal): Promise<void> {
    if (url.pathname === '/robots.txt') return;
    const { text } = await this.#files.forceFetch(url.origin);
    // In a worker, since patterns can be written to match slowly.
    const rule =
      text &&
      (await this.#workers.run('forbiddingRule', { text, url: url.href, userAgent }, signal));
    if (rule)
      throw new ToolError(`Refused ${url.href}: the site's robots.txt forbids it ("${rule}").`, {
        hint: HINT,
      });
  }
}

async function download(url: URL, get: Get, waitMs: number): Promise<string> {
  const signal = AbortSignal.timeout(waitMs);
  const refusal = (reason: string): ToolError =>
    new ToolError(
      `Refused: ${url.href} ${reason}, so the site is taken to forbid automatic fetching.`,
      { hint: HINT },
    );
  const trip = await follow(url, (next) => get(next, signal)).catch((error: unknown) => {
    if (error instanceof TooManyRedirects) return undefined;
    throw signal.aborted ? refusal(`did not answer in ${waitMs / 1000} s`) : error;
  });
  if (!trip) return '';
  const { status, body } = trip.response;
  if (status === 401 || status === 403 || status >= 500) throw refusal(`answered ${status}`);
  return status < 300 ? new TextDecoder().decode(body) : '';
}
