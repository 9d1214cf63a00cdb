import type { ChildProcess } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { type CallContext, ToolError } from '@toolyard/kit';
import { CommitInDoubt } from '../engine/sqlite-errors.ts';
import type { FromWorker, Order, ToWorker } from './messages.ts';

export type Supervision = Partial<Pick<CallContext, 'signal' | 'progress'>>;

/** The server's handle on one child process, which does one job at a time. */
export class WorkerProcess {
  /** Resolves to how it ended. */
  readonly ended: Promise<string>;
  readonly #child: ChildProcess;
  #onMessage: ((message: FromWorker) => void) | undefined;
  #onEnd: ((how: string) => void) | undefined;

  constructor() {
    // Loaded here, to keep it out of the start-up.
    const { fork } = createRequire(import.meta.url)(
      'node:child_process',
    ) as typeof import('node:child_process');
    this.#child = fork(join(import.meta.dirname, 'worker.cjs'), [String(process.pid)], {
      // The worker's rows are all garbage at once; more room for them would only add memory.
      execArgv: ['--max-semi-space-size=8'],
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      serialization: 'advanced',
    });
    this.#child.on('message', (message) => this.#onMessage?.(message as FromWorker));
    this.ended = new Promise((resolve) => {
      this.#child.on('exit', (code, signal) => resolve(signal ?? `exit code ${code}`));
      this.#child.on('error', (error) => this.#child.pid === undefined && resolve(error.message));
    });
    void this.ended.then((how) => this.#onEnd?.(how));
  }

  get isAlive(): boolean {
    return this.#child.connected && !this.#child.killed;
  }

  run(order: Order, { signal, progress }: Supervision): Promise<unknown> {
    const kill = (): void => void this.#child.kill('SIGKILL');
    let isCommitting = false;
    return new Promise((resolve, reject) => {
      this.#onEnd = (how) => {
        const hint = 'It may have run out of memory. What it had not committed is rolled back.';
        const message = `The SQL process ended (${how}).`;
        if (isCommitting) reject(new CommitInDoubt(message));
        else reject(signal?.aborted ? signal.reason : new ToolError(message, { hint }));
      };
      this.#onMessage = (message) => {
        if (message.kind === 'progress') progress?.(message.done, message.total);
        else if (message.kind === 'done') resolve(message.value);
        else if (message.kind === 'failed')
          reject(new (message.isForeseen ? ToolError : Error)(message.message));
        else if (!signal?.aborted) {
          // Killing it during a commit would leave us unable to say whether the write was kept.
          signal?.removeEventListener('abort', kill);
          isCommitting = true;
          this.#send('commit');
        }
      };
      signal?.addEventListener('abort', kill);
      this.#send(order);
    }).finally(() => {
      signal?.removeEventListener('abort', kill);
      this.#onEnd = undefined;
    });
  }

  /** The worker closes its connections, and exits. */
  async stop(): Promise<void> {
    if (this.#child.connected) this.#child.disconnect();
    const timer = setTimeout(() => this.#child.kill('SIGKILL'), 1000);
    await this.ended;
    clearTimeout(timer);
  }

  #send(message: ToWorker): void {
    this.#child.send(message);
  }
}
