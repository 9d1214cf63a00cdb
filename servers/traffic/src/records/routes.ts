// Which requests are alike.
import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { type Exchange, pathOf } from './exchange.ts';
import { operationsOf } from './graphql.ts';

export const REPEAT_SECONDS = 2;

/** A number, a UUID, or a long run with digits in it. */
const ID = /(?<=\/)(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|(?=[a-z_]*\d)\w{16,})(?=\/|$)/gi;

/** `GET /users/:id`. GraphQL sends all to one path, so there the operation's name is added. */
export function routeOf(exchange: Exchange): string {
  const operations = operationsOf(exchange);
  return `${exchange.method} ${pathOf(exchange).replace(ID, ':id')}${operations && ` (${operations})`}`;
}

export class Repeats {
  readonly #lastTimes = new LRUCache<string, number>({ max: 2000 });

  /** Whether the same method, address and body were seen at nearly the same time. */
  isRepeat({ method, origin, url, request, time }: Exchange): boolean {
    const key = `${method} ${origin}${url} ${request.size} ${request.kept && hash('sha1', request.kept)}`;
    const last = this.#lastTimes.get(key);
    this.#lastTimes.set(key, time);
    return last !== undefined && Math.abs(time - last) <= REPEAT_SECONDS * 1000;
  }
}
