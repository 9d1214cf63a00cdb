import { join } from 'node:path';
import type { Reading, View } from '@toolyard/documents/views';
import { Threads } from '@toolyard/host/threads';
import { type CallContext, clip, ToolError } from '@toolyard/kit';
import { LRUCache } from 'lru-cache';
import { headersFor } from './net/hosts.ts';
import type { Settings } from './net/settings.ts';
import { describeTrip, type Trip } from './net/trip.ts';
import { parseAddress } from './net/url.ts';
import type { Web } from './net/web.ts';
import type { Jobs } from './workers/jobs.ts';

const SNAPSHOT_CHARACTERS = 64_000_000;
const SNAPSHOT_LIFETIME_MS = 60 * 60_000;
const EXPLANATION_LENGTH = 600;
const PRELOAD_MS = 100;
/** How much of a call's time one of several URLs may take. */
const SHARE_OF_DEADLINE = 0.8;
const ACCEPT_HTML = 'text/html, application/xhtml+xml, */*;q=0.8';
const ACCEPT_MARKDOWN = 'text/markdown, text/html;q=0.9, application/xhtml+xml;q=0.9, */*;q=0.8';

interface Request {
  url: string;
  view: View;
  encoding?: string | undefined;
  debug?: boolean;
  /** A later page is wanted, so the snapshot of the first is used. */
  goesOn?: boolean;
  /** The user named this URL, so robots.txt does not apply. */
  isFromUser?: boolean;
}

/** Turns a URL into a reading, and keeps it for the later pages. */
export class Reader {
  readonly #settings: Settings;
  readonly #workers = new Threads<Jobs>(join(import.meta.dirname, 'worker.cjs'));
  readonly #snapshots = new LRUCache<string, Reading>({
    maxSize: SNAPSHOT_CHARACTERS,
    sizeCalculation: ({ text }, key) => text.length + key.length + 1000,
    ttl: SNAPSHOT_LIFETIME_MS,
    updateAgeOnGet: true,
  });
  /** HTTP loads after the client has its tool list, and before a model has read it. */
  readonly #preload = setTimeout(() => this.#openWeb(), PRELOAD_MS).unref();
  #web: Promise<Web> | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  async read(
    { url, view, encoding, debug = false, goesOn, isFromUser = false }: Request,
    { signal, caller }: CallContext,
  ): Promise<Reading> {
    const address = parseAddress(url);
    const chosen = Object.entries(view).filter(([, value]) => value);
    const key = JSON.stringify([caller, address.href, debug, encoding || '', chosen]);
    const snapshot = goesOn && this.#snapshots.get(key);
    if (snapshot) return snapshot;

    const needsHtml = view.raw || view.selector || view.wholePage || view.links || view.plainLinks;
    const accept = needsHtml ? ACCEPT_HTML : ACCEPT_MARKDOWN;
    const web = await this.#openWeb();
    const trip = await web.get(address, { accept, isFromUser, skipsCache: debug, signal });
    const { response } = trip;
    const isRedirected = trip.hops.length > 1;
    if (response.status >= 300) {
      const retryAfter = response.headers['retry-after'];
      const hints = [
        isRedirected && `It redirects to ${trip.url.href}`,
        retryAfter && `Retry-After: ${retryAfter}`,
        debug && describeTrip(trip),
        await this.#explanationIn(trip, signal),
      ];
      throw new ToolError(`Failed to fetch ${url} - status code ${response.status}`, {
        hint: hints.filter(Boolean).join('\n'),
      });
    }

    const reading = await this.#workers.run(
      'render',
      { response, url: trip.url.href, view, encoding },
      signal,
    );
    if (isRedirected) reading.remarks.unshift(`Redirected to ${trip.url.href}`);
    if (debug) reading.text = `${describeTrip(trip)}\n\n${reading.text}`;
    if (!reading.image) this.#snapshots.set(key, reading);
    return reading;
  }

  /** Gives up before the call's deadline, so that the other URLs of the call can still be answered. */
  readInTime(request: Request, context: CallContext): Promise<Reading> {
    const waitMs = Math.ceil(this.#settings.timeoutMs * SHARE_OF_DEADLINE);
    const deadline = AbortSignal.timeout(waitMs);
    const signal = AbortSignal.any([context.signal, deadline]);
    return new Promise((resolve, reject) => {
      deadline.onabort = () => reject(new ToolError(`No answer in ${waitMs / 1000} s.`));
      this.read(request, { ...context, signal })
        .then(resolve, reject)
        .finally(() => {
          deadline.onabort = null;
        });
    });
  }

  async close(): Promise<void> {
    clearTimeout(this.#preload);
    await Promise.all([this.#workers.close(), this.#web?.then((web) => web.close())]);
  }

  /** An error's body often says what to change. One that cannot be read must not hide the status. */
  async #explanationIn({ response, url }: Trip, signal: AbortSignal): Promise<string | undefined> {
    // A site that refuses a login may quote it, and the caller is not to see the user's headers.
    const body = Buffer.from(response.body);
    const secrets = Object.values(headersFor(url, this.#settings.headers))
      .join(' ')
      .match(/[\w-]{8,}/g);
    if (body.length === 0 || secrets?.some((secret) => body.includes(secret))) return undefined;
    const job = { response, url: url.origin + url.pathname, view: {}, encoding: undefined };
    const reading = await this.#workers.run('render', job, signal).catch(() => undefined);
    const text = reading?.text.trim();
    return text && `The site says: ${clip(text, EXPLANATION_LENGTH)}`;
  }

  #openWeb(): Promise<Web> {
    this.#web ??= import('./net/web.ts').then(({ Web }) => new Web(this.#settings, this.#workers));
    return this.#web;
  }
}
