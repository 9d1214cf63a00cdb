import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { errorCode } from '@toolyard/host';
import { type PooledWorker, ToolError, WorkerPool } from '@toolyard/kit';
import type { Jobs, Order, Outcome } from './jobs.ts';

/** A page's whole tree is garbage within milliseconds, so a large young generation saves copying it. */
const resourceLimits = { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 96 };

class Thread implements PooledWorker {
  readonly #worker = new Worker(join(import.meta.dirname, 'worker.cjs'), { resourceLimits });
  readonly ended = new Promise<void>((resolve) => this.#worker.once('exit', () => resolve()));
  isAlive = true;

  constructor() {
    this.#worker.on('error', () => void this.stop());
  }

  async run(order: Order, signal: AbortSignal): Promise<Outcome> {
    this.#worker.postMessage(order);
    try {
      return (await once(this.#worker, 'message', { signal }))[0];
    } catch (cause) {
      void this.stop();
      if (errorCode(cause) !== 'ERR_WORKER_OUT_OF_MEMORY') throw cause;
      throw new ToolError(
        `Reading the document takes more than ${resourceLimits.maxOldGenerationSizeMb} MB.`,
        { cause },
      );
    }
  }

  async stop(): Promise<void> {
    this.isAlive = false;
    await this.#worker.terminate();
  }
}

/** Runs jobs on threads, so that a pathological document holds up no other call, and can be stopped. */
export class Workers {
  readonly #pool = new WorkerPool(() => new Thread());

  async run<Name extends keyof Jobs>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
    signal: AbortSignal,
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    const outcome = await this.#pool.use((thread) => thread.run({ name, input }, signal), signal);
    if ('failure' in outcome) throw new ToolError(outcome.failure);
    return outcome.value as Awaited<ReturnType<Jobs[Name]>>;
  }

  close(): Promise<void> {
    return this.#pool.close();
  }
}
