import type { IncomingHttpHeaders } from 'node:http';
import {
  localhostAllowedHostnames,
  localhostAllowedOrigins,
  validateHostHeader,
  validateOriginHeader,
} from '@modelcontextprotocol/server';
import { UsageError } from '../usage-error.ts';
import { parseUrl, urlHostOf } from './addresses.ts';
import { Refusal } from './refusal.ts';
import type { HttpSettings } from './settings.ts';

type Settings = Pick<HttpSettings, 'host' | 'publicUrl' | 'acceptHost' | 'acceptOrigin'>;

/** Keeps web pages from reaching the server through a visitor's browser, by DNS rebinding too. */
export class OriginGuard {
  readonly #hosts: string[];
  readonly #origins: Set<string>;
  /** Nearly every request repeats the one before. */
  #lastAcceptedHost = 'localhost';

  constructor({ host, publicUrl, acceptHost, acceptOrigin }: Settings) {
    const publicUrls = publicUrl ? [parseUrl(publicUrl, '--public-url')] : [];
    const wildcard = [...acceptHost, ...acceptOrigin].find((name) => name.includes('*'));
    if (wildcard) throw new UsageError(`"${wildcard}" has a wildcard. Name each host or origin.`);
    const accepted = acceptHost.map((name) =>
      parseUrl(name.includes('://') ? name : `http://${urlHostOf(name)}`, '--accept-host'),
    );
    this.#hosts = [
      ...localhostAllowedHostnames(),
      urlHostOf(host),
      ...[...publicUrls, ...accepted].map((url) => url.hostname),
    ];
    const origins = acceptOrigin.map((origin) => parseUrl(origin, '--accept-origin'));
    // Not `url.origin`, which is "null" for an editor's or an extension's own scheme.
    this.#origins = new Set(
      [...publicUrls, ...origins].map((url) => `${url.protocol}//${url.host}`),
    );
  }

  /** Throws unless the request is welcome. Returns the origin to grant CORS to, if there is one. */
  check({ host, origin }: IncomingHttpHeaders): string | undefined {
    if (host !== this.#lastAcceptedHost && !validateHostHeader(host, this.#hosts).ok) {
      throw new Refusal(
        403,
        `The host "${host}" is not accepted. The server flag --accept-host adds it.`,
      );
    }
    this.#lastAcceptedHost = host as string;
    if (origin && this.#origins.has(origin)) return origin;
    if (validateOriginHeader(origin, localhostAllowedOrigins()).ok) return undefined;
    throw new Refusal(
      403,
      `The origin "${origin}" is not accepted. The server flag --accept-origin adds it.`,
    );
  }
}

export function corsHeaders(origin: string, asked: string | undefined): Record<string, string> {
  return {
    'Access-Control-Allow-Origin': origin,
    'Access-Control-Allow-Methods': 'GET, POST, DELETE',
    'Access-Control-Allow-Headers': asked ?? '',
    'Access-Control-Expose-Headers': 'Mcp-Session-Id, WWW-Authenticate, Retry-After',
    Vary: 'Origin',
  };
}
