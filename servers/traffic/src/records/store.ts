import { EventEmitter } from 'node:events';
import { Pacer } from '@toolyard/host';
import type { Masker } from '../masking/masker.ts';
import { failureInBody, hasSignOfError } from './body-errors.ts';
import { type Exchange, isError, isStream } from './exchange.ts';
import { Repeats, routeOf } from './routes.ts';

/** In bytes, except for `requests`. */
export interface Caps {
  requests: number;
  memory: number;
  body: number;
}

const STUDY_DELAY_MS = 20;

/** The latest exchanges, in the order in which they began. Emits each that is ready to be shown. */
export class Store extends EventEmitter<{ ready: [Exchange] }> {
  readonly caps: Caps;
  /** How many of the oldest have gone. Ids count from 1, so this is also the last id that has. */
  dropped = 0;
  readonly origins = new Set<string>();
  #exchanges: (Exchange | undefined)[] = [];
  #first = 0;
  #weight = 0;
  readonly #masker: Masker;
  readonly #repeats = new Repeats();
  /** Studying decodes bodies, so it waits until the app has had its answer. */
  readonly #unstudied = new Set<Exchange>();
  readonly #growing = new Set<Exchange>();
  #timer: NodeJS.Timeout | undefined;

  constructor(masker: Masker, caps: Caps) {
    super();
    this.setMaxListeners(0);
    this.#masker = masker;
    this.caps = caps;
  }

  get count(): number {
    return this.#exchanges.length - this.#first;
  }

  get lastId(): number {
    return this.dropped + this.count;
  }

  get(id: number): Exchange | undefined {
    return id > this.dropped ? this.#exchanges[this.#first + id - this.dropped - 1] : undefined;
  }

  /** From the newest before `id` on, until `visit` returns true. Returns the one at which it did. */
  findLast(visit: (exchange: Exchange) => unknown, id = Infinity): Exchange | undefined {
    for (let at = Math.min(id - 1, this.lastId); at > this.dropped; at--) {
      const exchange = this.get(at) as Exchange;
      if (visit(exchange)) return exchange;
    }
    return undefined;
  }

  /** Oldest first. */
  filter(test: (exchange: Exchange) => boolean): Exchange[] {
    return this.#exchanges.filter((exchange): exchange is Exchange => !!exchange && test(exchange));
  }

  /** Its id must follow `lastId`. */
  add(exchange: Exchange, weight: number): void {
    this.#exchanges.push(exchange);
    this.origins.add(exchange.origin);
    this.grow(exchange, weight);
  }

  grow(exchange: Exchange, bytes: number): void {
    if (exchange.id <= this.dropped) return;
    this.#growing.add(exchange);
    this.#weigh(exchange, bytes);
  }

  finish(exchange: Exchange): void {
    this.#growing.delete(exchange);
    this.#unstudied.add(exchange);
    this.#timer ??= setTimeout(() => void this.#studyFinished(), STUDY_DELAY_MS).unref();
    this.emit('ready', exchange);
  }

  /** To be awaited before anything is shown, so that each credential seen so far is masked everywhere. */
  async catchUp(): Promise<void> {
    await this.#studyFinished();
    for (const exchange of this.#growing) this.#study(exchange);
    this.#growing.clear();
  }

  async #studyFinished(): Promise<void> {
    const pacer = new Pacer();
    for (const exchange of this.#unstudied) {
      this.#unstudied.delete(exchange);
      this.#study(exchange);
      exchange.isRepeat = !exchange.isReplay && this.#repeats.isRepeat(exchange);
      // A decoded text is kept beside the bytes, so that a search need not unpack it again.
      for (const { kept, content } of exchange.isAsset ? [] : [exchange.request, exchange.response])
        if (content.text !== kept) this.#weigh(exchange, content.text.length * 2);
      if (pacer.isDue) await pacer.pause();
    }
    this.#timer = undefined;
  }

  #study(exchange: Exchange): void {
    this.#masker.learn(exchange);
    exchange.route ||= routeOf(exchange);
    // A subscription may fail long before it ends.
    if (isStream(exchange)) exchange.failure ??= failureInBody(exchange);
    exchange.mayHaveFailed =
      !isError(exchange) && (exchange.mayHaveFailed || hasSignOfError(exchange));
  }

  #weigh(exchange: Exchange, bytes: number): void {
    if (exchange.id <= this.dropped) return;
    exchange.weight += bytes;
    this.#weight += bytes;
    while (this.count > this.caps.requests || (this.#weight > this.caps.memory && this.count > 1)) {
      const oldest = this.#exchanges[this.#first] as Exchange;
      this.#weight -= oldest.weight;
      this.#growing.delete(oldest);
      this.#exchanges[this.#first++] = undefined;
      this.dropped++;
    }
    if (this.#first > this.count) {
      this.#exchanges = this.#exchanges.slice(this.#first);
      this.#first = 0;
    }
  }
}
