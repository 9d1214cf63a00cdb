import type { JSONRPCRequest } from '@modelcontextprotocol/server';
import type { Service } from './service.ts';

const MAX_WATCHED_RESOURCES = 1024;

/** One watch per resource, however many clients listen to it. */
export class Watches {
  readonly #active = new Map<string, { listeners: number; stop: () => void }>();
  readonly #service: Service;
  readonly #changed: (uri: string) => void;

  constructor(service: Service, changed: (uri: string) => void) {
    this.#service = service;
    this.#changed = changed;
  }

  /**
   * Watches what a `subscriptions/listen` request names, and returns the function that stops.
   * What cannot be watched is taken out of the request, so the acknowledgement tells the truth.
   */
  open(request: JSONRPCRequest): () => void {
    const filter = request.params?.notifications as { resourceSubscriptions?: unknown } | undefined;
    if (!this.#service.watch || !Array.isArray(filter?.resourceSubscriptions)) return () => {};
    const watched: string[] = filter.resourceSubscriptions.filter((uri) => this.#add(uri));
    filter.resourceSubscriptions = watched;
    return () => {
      for (const uri of watched) this.#remove(uri);
    };
  }

  #add(uri: string): boolean {
    const existing = this.#active.get(uri);
    if (existing) {
      existing.listeners++;
      return true;
    }
    if (this.#active.size >= MAX_WATCHED_RESOURCES) return false;
    try {
      const stop = this.#service.watch?.(uri, () => this.#changed(uri));
      if (stop) this.#active.set(uri, { listeners: 1, stop });
      return true;
    } catch (error) {
      this.#service.log('debug', 'Refused a subscription', { reason: String(error) });
      return false;
    }
  }

  #remove(uri: string): void {
    const watch = this.#active.get(uri);
    if (!watch || --watch.listeners > 0) return;
    this.#active.delete(uri);
    watch.stop();
  }
}
