import { ToolError } from '@toolyard/host';

/** In seconds. */
export const MAX_TIMEOUT = 86_400;

/** A write that has passed its point of no return should report success, not a timeout. */
export const WRITE_GRACE_MS = 5000;

/** `performance.now` would load a large module during the first call. */
const now = (): number => process.uptime() * 1000;

interface Limits {
  seconds: number;
  /** How long work gets, after the deadline, to say for itself whether it took effect. */
  graceMs: number;
  hint: string;
}

/** The time that one call has. The clock stands still while the call waits for its client. */
export class Deadline {
  readonly #controller = new AbortController();
  readonly #limits: Limits;
  #leftMs: number;
  #runningSince = 0;
  #pauses = 0;
  #timer: NodeJS.Timeout | undefined;
  /** Set while `race` waits. */
  #giveUp: ((reason: unknown) => void) | undefined;

  constructor(limits: Limits) {
    this.#limits = limits;
    this.#leftMs = limits.seconds * 1000;
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  cancel(): void {
    this.#controller.abort(new ToolError('The call was cancelled.'));
  }

  /** Settles as the work does, unless the deadline and its grace pass first. */
  race<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#giveUp = reject;
      if (this.#pauses === 0) this.#start();
      const end = (): void => {
        this.#giveUp = undefined;
        clearTimeout(this.#timer);
      };
      void work
        .then(resolve, (error: unknown) => {
          // Node wraps the reason in an AbortError that does not say why.
          const isAbort = error instanceof Error && error.name === 'AbortError';
          reject(isAbort && this.signal.aborted ? this.signal.reason : error);
        })
        .then(end);
    });
  }

  /** Stops the clock until `waiting` settles. */
  async excluding<T>(waiting: Promise<T>): Promise<T> {
    if (this.#pauses++ === 0 && this.#timer) {
      clearTimeout(this.#timer);
      this.#leftMs -= now() - this.#runningSince;
    }
    try {
      return await waiting;
    } finally {
      if (--this.#pauses === 0 && this.#giveUp) this.#start();
    }
  }

  #start(): void {
    this.#runningSince = now();
    this.#timer = setTimeout(() => this.#expire(), Math.max(1, Math.ceil(this.#leftMs)));
  }

  #expire(): void {
    const { seconds, graceMs, hint } = this.#limits;
    this.#controller.abort(new ToolError(`Timed out after ${seconds} s.`, { hint }));
    const unsure = new ToolError(`Timed out after ${seconds} s, and may still take effect.`);
    this.#timer = setTimeout(
      () => this.#giveUp?.(graceMs > 0 ? unsure : this.signal.reason),
      graceMs,
    );
  }
}
