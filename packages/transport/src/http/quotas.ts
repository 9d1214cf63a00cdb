import type { ServerResponse } from 'node:http';
import { tooMany } from './refusal.ts';
import type { HttpSettings } from './settings.ts';

type Limits = Pick<HttpSettings, 'rateLimit' | 'maxCalls' | 'maxSessions'>;

const MINUTE_MS = 60_000;
const MAX_UNREAD_PER_STREAM = 16 * 1024 * 1024;
const MAX_UNREAD_PER_CALLER = 128 * 1024 * 1024;
const MAX_STALL_MS = 30_000;
/** A large answer gets longer, at 100 KB a second. */
const SLOWEST_BYTES_PER_MS = 100;

/** What one caller is using. */
export class Quota {
  /** Requests whose answer has not yet left. */
  open = 0;
  /** Calls that the server is working on. In a session, one can outlive its request. */
  running = 0;
  streams = 0;
  readonly #limits: Limits;
  /** Oldest first. */
  readonly #backedUp = new Set<ServerResponse>();
  #allowance: number;
  #refilledAt = performance.now();

  constructor(limits: Limits) {
    this.#limits = limits;
    this.#allowance = limits.rateLimit;
  }

  get isBusy(): boolean {
    return this.open + this.running > 0;
  }

  /** Whether forgetting this caller would change nothing. */
  get isAtRest(): boolean {
    return !this.isBusy && this.streams === 0 && performance.now() - this.#refilledAt > MINUTE_MS;
  }

  /** A bucket that holds a minute's requests, and fills at a steady rate. */
  spend(requests: number): void {
    const { rateLimit } = this.#limits;
    const now = performance.now();
    const earned = ((now - this.#refilledAt) / MINUTE_MS) * rateLimit;
    this.#allowance = Math.min(rateLimit, this.#allowance + earned);
    this.#refilledAt = now;
    if (this.#allowance < requests) {
      const seconds = ((requests - this.#allowance) / rateLimit) * 60;
      throw tooMany(`Over the limit of ${rateLimit} requests a minute (--rate-limit).`, seconds);
    }
    this.#allowance -= requests;
  }

  /** Takes places for calls, and returns the function that gives them back. */
  holdCalls(count: number): () => void {
    const { maxCalls } = this.#limits;
    if (Math.max(this.open, this.running) + count > maxCalls) {
      throw tooMany(`Over the limit of ${maxCalls} calls under way (--max-calls).`, 1);
    }
    this.open += count;
    return () => {
      this.open -= count;
    };
  }

  holdStream(): () => void {
    const { maxSessions } = this.#limits;
    if (this.streams >= maxSessions) {
      throw tooMany(`Over the limit of ${maxSessions} open streams (--max-sessions).`, 5);
    }
    this.streams++;
    return () => {
      this.streams--;
    };
  }

  /** Call after each write. Hangs up on a reader that has stopped, or fallen too far behind. */
  watchBacklog(response: ServerResponse, justWritten: number): void {
    if (response.writableLength <= response.writableHighWaterMark) return;
    if (response.writableLength - justWritten > MAX_UNREAD_PER_STREAM) {
      response.destroy();
      return;
    }
    if (!this.#backedUp.has(response)) {
      this.#backedUp.add(response);
      const stall = setTimeout(
        () => response.destroy(),
        MAX_STALL_MS + justWritten / SLOWEST_BYTES_PER_MS,
      );
      const caughtUp = (): void => {
        clearTimeout(stall);
        this.#backedUp.delete(response);
        response.off('drain', caughtUp).off('close', caughtUp);
      };
      response.on('drain', caughtUp).on('close', caughtUp);
    }
    let unread = 0;
    for (const behind of [...this.#backedUp].reverse()) {
      unread += behind.destroyed ? 0 : behind.writableLength;
      if (unread > MAX_UNREAD_PER_CALLER && behind !== response) behind.destroy();
    }
  }
}

export class Quotas {
  readonly #limits: Limits;
  readonly #byCaller = new Map<string, Quota>();
  #sweptAt = performance.now();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  get isBusy(): boolean {
    return [...this.#byCaller.values()].some((quota) => quota.isBusy);
  }

  of(caller: string): Quota {
    let quota = this.#byCaller.get(caller);
    if (!quota) {
      this.#sweep();
      quota = new Quota(this.#limits);
      this.#byCaller.set(caller, quota);
    }
    return quota;
  }

  #sweep(): void {
    if (performance.now() - this.#sweptAt < MINUTE_MS) return;
    this.#sweptAt = performance.now();
    for (const [caller, quota] of this.#byCaller) if (quota.isAtRest) this.#byCaller.delete(caller);
  }
}
