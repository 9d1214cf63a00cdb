import { setTimeout as sleep } from 'node:timers/promises';
import { CatalogError } from './listing.ts';

export const OFFICIAL_REGISTRY = 'https://registry.modelcontextprotocol.io';
const PAGE_SIZE = '100';
const ATTEMPTS = 5;
const FIRST_WAIT_MS = 250;
const MAX_WAIT_MS = 60_000;
const TIMEOUT_MS = 30_000;
const MAX_PAGES = 10_000;

/** A registry that speaks API v0.1. */
export class Registry {
  readonly url: string;
  /** It is the official one, which makes publishers prove their namespace. */
  readonly isOfficial: boolean;

  constructor(address: string) {
    const url = URL.canParse(address) ? new URL(address) : undefined;
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
      throw new CatalogError(
        "A registry's address begins with http:// or https://, and holds no password.",
      );
    }
    this.url = url.origin + url.pathname.replace(/(\/v0(\.1)?(\/servers)?)?\/*$/, '');
    this.isOfficial = this.url === OFFICIAL_REGISTRY;
  }

  /** The entries that match, a page at a time. */
  async *pages(query: Record<string, string>): AsyncGenerator<unknown[]> {
    const seen = new Set<string>();
    for (let cursor = ''; ; ) {
      const parameters = new URLSearchParams({
        limit: PAGE_SIZE,
        ...query,
        ...(cursor && { cursor }),
      });
      const page = (await this.#get(`?${parameters}`)) as
        | { servers?: unknown; metadata?: { nextCursor?: string } }
        | undefined;
      if (!Array.isArray(page?.servers))
        throw new CatalogError(`${this.url} does not list servers as API v0.1 does.`);
      yield page.servers;
      cursor = page.metadata?.nextCursor ?? '';
      if (!cursor) return;
      if (seen.has(cursor) || seen.size === MAX_PAGES)
        throw new CatalogError(`The pages of ${this.url} do not end.`);
      seen.add(cursor);
    }
  }

  /** Undefined where the registry has no such version. */
  entry(name: string, version = 'latest'): Promise<unknown> {
    return this.#get(`/${encodeURIComponent(name)}/versions/${encodeURIComponent(version)}`);
  }

  async #get(rest: string): Promise<unknown> {
    for (let attempt = 1; ; attempt++) {
      let reason: string;
      let waitMs = FIRST_WAIT_MS * 2 ** (attempt - 1);
      let isPassing = true;
      try {
        const response = await fetch(`${this.url}/v0.1/servers${rest}`, {
          signal: AbortSignal.timeout(TIMEOUT_MS),
        });
        if (response.ok) return await response.json();
        await response.body?.cancel();
        if (response.status === 404) return undefined;
        reason = `HTTP ${response.status}`;
        isPassing = response.status === 429 || response.status >= 500;
        waitMs = Number(response.headers.get('retry-after')) * 1000 || waitMs;
      } catch (error) {
        const { message, cause } = error as Error;
        isPassing = !(error instanceof SyntaxError);
        reason = isPassing
          ? (cause as Error | undefined)?.message || message
          : 'the answer is not JSON';
      }
      if (!isPassing || attempt === ATTEMPTS)
        throw new CatalogError(`${this.url} cannot be read: ${reason}.`);
      await sleep(Math.min(waitMs, MAX_WAIT_MS));
    }
  }
}
