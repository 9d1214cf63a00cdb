import type { ChildProcess } from 'node:child_process';
import { type CallContext, ToolError } from '@toolyard/kit';
import { type Limits, OverLimit } from '../engine/limits.ts';
import { CommitInDoubt } from '../engine/sqlite-errors.ts';
import { forkWorker } from './fork.ts';
import type { FromWorker, Order, ToWorker } from './messages.ts';

export type Supervision = Partial<Pick<CallContext, 'signal' | 'progress'>>;

/** The server's handle on one child process, which does one job at a time. */
export class WorkerProcess {
  /** Resolves to how it ended. */
  readonly ended: Promise<string>;
  readonly #child: ChildProcess = forkWorker();
  #onMessage: ((message: FromWorker) => void) | undefined;
  #onExcess: ((which: keyof Limits) => void) | undefined;
  #serial = 0;
  #onEnd: ((how: string) => void) | undefined;

  constructor() {
    this.#child.on('message', (message) => this.#onMessage?.(message as FromWorker));
    this.#child.stdout?.on('data', (report) => {
      // A report may come after the end of the job that it is about.
      const [serial, which] = String(report).split(/\s/);
      if (Number(serial) === this.#serial) this.#onExcess?.(which as keyof Limits);
    });
    this.ended = new Promise((resolve) => {
      this.#child.on('exit', (code, signal) => resolve(signal ?? `exit code ${code}`));
      this.#child.on('error', (error) => this.#child.pid === undefined && resolve(error.message));
    });
    void this.ended.then((how) => this.#onEnd?.(how));
  }

  get isAlive(): boolean {
    // A child that could not be started has no id, but may still count as connected.
    return this.#child.pid !== undefined && this.#child.connected && !this.#child.killed;
  }

  run(order: Order, { signal, progress }: Supervision): Promise<unknown> {
    const kill = (): void => void this.#child.kill('SIGKILL');
    let isCommitting = false;
    let isBloated = false;
    let excess: OverLimit | undefined;
    return new Promise((resolve, reject) => {
      this.#onEnd = (how) => {
        const cause = /SIGKILL|SIGABRT/.test(how) ? 'It may have run out of memory. ' : '';
        const hint = `${cause}What it had not committed is rolled back.`;
        const message = `The SQL process ended (${how}).`;
        if (isCommitting) reject(new CommitInDoubt(message));
        else reject(signal?.aborted ? signal.reason : (excess ?? new ToolError(message, { hint })));
      };
      this.#onExcess = (which) => {
        if (isCommitting || !order.limits) return;
        excess = new OverLimit(which, order.limits);
        kill();
      };
      this.#onMessage = (message) => {
        if (message.kind === 'progress') progress?.(message.done, message.total);
        else if (message.kind === 'bloated') isBloated = true;
        else if (message.kind === 'done') resolve(message.value);
        else if (message.kind === 'failed')
          reject(new (message.isForeseen ? ToolError : Error)(message.message));
        else if (!this.#child.killed && !signal?.aborted) {
          // Killing it during a commit would leave us unable to say whether the write was kept.
          signal?.removeEventListener('abort', kill);
          isCommitting = true;
          this.#send('commit');
        }
      };
      signal?.addEventListener('abort', kill);
      this.#send({ ...order, serial: ++this.#serial });
    }).finally(() => {
      signal?.removeEventListener('abort', kill);
      this.#onEnd = undefined;
      this.#onExcess = undefined;
      if (isBloated) void this.stop();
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
