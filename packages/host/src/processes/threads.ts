import { once } from 'node:events';
import { parentPort, Worker } from 'node:worker_threads';
import { errorCode, explain, ToolError } from '../errors.ts';
import { type PooledWorker, type PoolOptions, WorkerPool } from './worker-pool.ts';

type JobList = Record<string, (input: never) => unknown>;
type Order = { name: string; input: unknown };
type Outcome = { value: unknown } | { failure: string };

/** A parsed document is garbage within milliseconds, so a large young generation saves copying it. */
const resourceLimits = { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 96 };

class Thread implements PooledWorker {
  readonly #worker: Worker;
  readonly ended: Promise<unknown>;
  isAlive = true;

  constructor(script: string) {
    this.#worker = new Worker(script, { resourceLimits });
    this.ended = new Promise((resolve) => this.#worker.once('exit', resolve));
    this.#worker.on('error', () => void this.stop());
  }

  async run(order: Order, signal: AbortSignal): Promise<Outcome> {
    this.#worker.postMessage(order);
    try {
      return (await once(this.#worker, 'message', { signal }))[0];
    } catch (cause) {
      void this.stop();
      if (errorCode(cause) !== 'ERR_WORKER_OUT_OF_MEMORY') throw cause;
      const limit = resourceLimits.maxOldGenerationSizeMb;
      throw new ToolError(`Reading the document takes more than ${limit} MB.`, { cause });
    }
  }

  async stop(): Promise<void> {
    this.isAlive = false;
    await this.#worker.terminate();
  }
}

/**
 * Runs jobs on threads, so that a pathological document holds up no other call, and can be stopped.
 * `script` is a file that calls `serveJobs`.
 */
export class Threads<Jobs extends JobList> {
  readonly #pool: WorkerPool<Thread>;

  constructor(script: string, options?: PoolOptions) {
    this.#pool = new WorkerPool(() => new Thread(script), options);
  }

  async run<Name extends keyof Jobs & string>(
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

/** The thread's side of `Threads`. */
export function serveJobs(jobs: JobList): void {
  // A thread shares stdout with the protocol, and libraries print warnings.
  globalThis.console = new console.Console(process.stderr);
  parentPort?.on('message', async ({ name, input }: Order) => {
    let outcome: Outcome;
    try {
      outcome = { value: await jobs[name]?.(input as never) };
    } catch (error) {
      outcome = { failure: reasonOf(error) };
    }
    parentPort?.postMessage(outcome);
  });
}

/** A library that meets a damaged file may throw anything. */
export function reasonOf(error: unknown): string {
  return explain(error) ?? `The document could not be read: ${(error as Error).message}`;
}
