import { plural } from '@toolyard/kit';
import type { Masker } from '../masking/masker.ts';
import { protocolOf } from '../records/body-errors.ts';
import { type Exchange, isError, timeTakenBy } from '../records/exchange.ts';
import { milliseconds, shortened, statusOf } from './line.ts';

const LONGEST_ROUTE = 200;

/** Routes with errors first, and then the most called. */
export function summariesOf(exchanges: Exchange[], withOrigin: boolean): RouteSummary[] {
  const routes = new Map<string, RouteSummary>();
  const now = Date.now();
  for (const exchange of exchanges) {
    const key = withOrigin ? exchange.origin + exchange.route : exchange.route;
    const summary = routes.get(key) ?? new RouteSummary(exchange);
    if (summary.count === 0) routes.set(key, summary);
    summary.add(exchange, now);
  }
  return [...routes.values()].sort((a, b) => +b.hasErrors - +a.hasErrors || b.count - a.count);
}

class RouteSummary {
  readonly #times: number[] = [];
  readonly #errors = new Map<string, number>();
  #slowest: Exchange;
  #slowestTime = -1;
  #unanswered = 0;
  #repeats = 0;
  #lastRepeat = 0;
  count = 0;

  constructor(first: Exchange) {
    this.#slowest = first;
  }

  get hasErrors(): boolean {
    return this.#errors.size > 0;
  }

  add(exchange: Exchange, now: number): void {
    this.count++;
    if (isError(exchange)) {
      const failure = protocolOf(exchange.failure) ?? 'failed';
      const kind = exchange.status >= 400 ? statusOf(exchange) : failure;
      this.#errors.set(kind, (this.#errors.get(kind) ?? 0) + 1);
    }
    if (exchange.isRepeat) {
      this.#repeats++;
      this.#lastRepeat = Math.max(this.#lastRepeat, exchange.id);
    }
    if (exchange.duration === undefined && exchange.status === 0) this.#unanswered++;
    const time = timeTakenBy(exchange, now);
    this.#times.push(time);
    if (time <= this.#slowestTime) return;
    this.#slowest = exchange;
    this.#slowestTime = time;
  }

  line(masker: Masker, withOrigin: boolean): string {
    const { route, origin, id } = this.#slowest;
    const times = Float64Array.from(this.#times).sort();
    const middle = (times.length - 1) / 2;
    const median =
      ((times[Math.floor(middle)] as number) + (times[Math.ceil(middle)] as number)) / 2;
    const errors = [...this.#errors].map(([kind, count]) => `${count}× ${kind}`);
    const facts = [
      plural(this.count, 'call'),
      errors.length > 0 && `errors: ${errors.join(', ')}`,
      this.#unanswered > 0 && `${this.#unanswered} unanswered`,
      `median ${milliseconds(median)}`,
      `slowest ${milliseconds(this.#slowestTime)} (#${id})`,
      this.#repeats > 0 && `${plural(this.#repeats, 'repeat')} (#${this.#lastRepeat})`,
    ];
    const name = shortened(masker.text(route), LONGEST_ROUTE);
    return `${withOrigin ? name.replace(' ', ` ${origin}`) : name}: ${facts.filter(Boolean).join('; ')}`;
  }
}
