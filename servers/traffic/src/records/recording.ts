import { failureInBody } from './body-errors.ts';
import { isPacked, textOf } from './decode.ts';
import { type Exchange, isStaticAsset, type Message } from './exchange.ts';
import { type Headers, mediaTypeOf } from './headers.ts';
import { Side } from './side.ts';
import type { Store } from './store.ts';

/** Bundles are large and come again at each reload. Kept whole, they would push the calls out. */
const KEPT_OF_ASSET = 64 * 1024;
const MAX_MESSAGES = 10_000;
const WEIGHTS = { exchange: 900, header: 32, message: 120, time: 8 };

const weightOf = (headers: Headers): number =>
  headers.reduce((sum, text) => sum + text.length + WEIGHTS.header, 0);

/** Writes one exchange down as it happens. Its times are from its own clock unless they are given. */
export class Recording {
  readonly exchange: Exchange;
  readonly #store: Store;
  readonly #start = performance.now();
  #messagesWeight = 0;
  #lineEnds = '';

  constructor(
    store: Store,
    origin: string,
    method: string,
    url: string,
    headers: Headers,
    time = Date.now(),
  ) {
    this.#store = store;
    this.exchange = {
      id: store.lastId + 1,
      origin,
      time,
      method,
      url,
      request: new Side(headers),
      response: new Side(),
      status: 0,
      statusText: '',
      waited: undefined,
      duration: undefined,
      failure: undefined,
      mayHaveFailed: false,
      isAsset: false,
      messages: undefined,
      droppedMessages: 0,
      eventTimes: undefined,
      remarks: undefined,
      route: '',
      isRepeat: false,
      isReplay: false,
      weight: 0,
    };
    store.add(this.exchange, WEIGHTS.exchange + url.length + weightOf(headers));
  }

  get elapsed(): number {
    return performance.now() - this.#start;
  }

  sent(chunk: Buffer): void {
    this.#keep(this.exchange.request, chunk, this.#store.caps.body);
  }

  answered(status: number, statusText: string, headers: Headers, waited = this.elapsed): void {
    const { exchange } = this;
    Object.assign(exchange, { status, statusText, waited });
    exchange.response.headers = headers;
    exchange.isAsset = isStaticAsset(exchange);
    this.#store.grow(exchange, weightOf(headers));
    if (status === 101) exchange.messages = [];
    else if (mediaTypeOf(headers) === 'text/event-stream') exchange.eventTimes = [];
    else return;
    this.#store.emit('ready', exchange);
  }

  received(chunk: Buffer): void {
    const { response, isAsset, eventTimes } = this.exchange;
    const limit = Math.min(this.#store.caps.body, isAsset ? KEPT_OF_ASSET : Infinity);
    const isKept = this.#keep(response, chunk, limit);
    if (eventTimes && isKept && response.origin === 'wire' && !isPacked(response))
      this.#timeEvents(chunk, eventTimes);
  }

  /** An empty line ends an event, and may itself come in two chunks. */
  #timeEvents(chunk: Buffer, times: number[]): void {
    const events = (this.#lineEnds + chunk.toString('latin1').replaceAll('\r', '')).split('\n\n');
    this.#lineEnds = events.pop()?.endsWith('\n') ? '\n' : '';
    for (const _ of events) times.push(this.elapsed);
    this.#store.grow(this.exchange, events.length * WEIGHTS.time);
  }

  /** A binary message that is text, as some protocols send, is kept as text. */
  message(isSent: boolean, type: Message['kind'], data: Buffer, at = this.elapsed): void {
    const kept = data.subarray(0, this.#store.caps.body);
    const isOpaque = type === 'binary' && textOf(kept).remark !== undefined;
    const kind = type === 'binary' && !isOpaque ? 'text' : type;
    const text = isOpaque ? '' : kept.toString();
    const { exchange } = this;
    const before = this.#messagesWeight;
    exchange.messages ??= [];
    const { messages } = exchange;
    // Unpacking takes time, so a message may be read after a later one of the other side.
    const place = messages.findLastIndex((other) => other.at <= at) + 1;
    messages.splice(place, 0, { at, isSent, kind, text, size: data.length });
    this.#messagesWeight += WEIGHTS.message + text.length;
    const isFull = (): boolean =>
      messages.length > MAX_MESSAGES || this.#messagesWeight > this.#store.caps.body;
    for (; messages.length > 1 && isFull(); exchange.droppedMessages++)
      this.#messagesWeight -= WEIGHTS.message + (messages.shift() as Message).text.length;
    this.#store.grow(exchange, this.#messagesWeight - before);
  }

  /** Only the first call counts, since one failure causes others. */
  end(failure?: string, duration = this.elapsed): void {
    const { exchange } = this;
    if (exchange.duration !== undefined) return;
    exchange.duration = duration;
    exchange.failure = failure ?? exchange.failure ?? failureInBody(exchange);
    if (failure) exchange.isAsset = false;
    this.#store.finish(exchange);
  }

  #keep(side: Side, chunk: Buffer, limit: number): boolean {
    const bytes = side.add(chunk, this.exchange.id > this.#store.dropped ? limit : 0);
    if (bytes > 0) this.#store.grow(this.exchange, bytes);
    return bytes > 0;
  }
}
