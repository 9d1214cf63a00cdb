import type { CallContext } from '@toolyard/kit';
import type { Order } from './messages.ts';
import { WorkerProcess } from './worker-process.ts';

const MAX_WORKERS = 8;
/** After the client has its tool list, and before a model has read it. */
const WARM_UP_MS = 100;
const SPARE_LIFETIME_MS = 60_000;

export type Supervision = Partial<Pick<CallContext, 'signal' | 'progress'>>;

/** Warm child processes. better-sqlite3 cannot interrupt a query, but a process can be killed. */
export class Pool {
  readonly #all = new Set<WorkerProcess>();
  /** The one used last is last: its caches are the warmest. */
  readonly #idle: WorkerProcess[] = [];
  readonly #waiting: (() => void)[] = [];
  readonly #warmUp = setTimeout(() => this.#keepOneWarm(), WARM_UP_MS).unref();
  readonly #trim = setTimeout(() => this.#stopSpares(), SPARE_LIFETIME_MS).unref();
  #running = 0;
  #isClosed = false;

  async run(order: Order, supervision: Supervision): Promise<unknown> {
    if (this.#running < MAX_WORKERS) this.#running++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    let worker: WorkerProcess | undefined;
    try {
      supervision.signal?.throwIfAborted();
      do worker = this.#idle.pop();
      while (worker && !worker.isAlive);
      worker ??= this.#start();
      return await worker.run(order, supervision);
    } finally {
      if (worker?.isAlive) this.#idle.push(worker);
      else this.#keepOneWarm();
      if (this.#all.size > 1) this.#trim.refresh();
      const next = this.#waiting.shift();
      if (next) next();
      else this.#running--;
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#warmUp);
    await Promise.all([...this.#all].map((worker) => worker.stop()));
  }

  #start(): WorkerProcess {
    const worker = new WorkerProcess();
    this.#all.add(worker);
    void worker.ended.then(() => this.#all.delete(worker));
    return worker;
  }

  #keepOneWarm(): void {
    if (this.#isClosed || [...this.#all].some((worker) => worker.isAlive)) return;
    this.#idle.push(this.#start());
  }

  #stopSpares(): void {
    for (const spare of this.#idle.splice(0, this.#idle.length - 1)) void spare.stop();
  }
}
