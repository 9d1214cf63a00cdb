import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { type ConfinedPath, type Confinement, statsOf } from '@toolyard/host';
import type { Threads } from '@toolyard/host/threads';
import packageJson from '../../package.json' with { type: 'json' };
import type { Jobs } from './jobs/index.ts';
import type { Source } from './jobs/source.ts';

/** A job of many files answers with what it has after this share of the call's time. */
const SHARE_OF_TIMEOUT = 1 / 2;
const MAX_THREADS_PER_JOB = 4;

/** The threads that read documents and pictures. None starts before it is needed. */
export class Documents {
  readonly patienceMs: number;
  readonly #confinement: Confinement;
  readonly #blocks: Source['blocks'];
  #threads: Promise<Threads<Jobs>> | undefined;

  constructor(
    confinement: Confinement,
    { allowCredentials, deny, timeout }: Source['blocks'] & { timeout: number },
  ) {
    this.patienceMs = timeout * 1000 * SHARE_OF_TIMEOUT;
    this.#confinement = confinement;
    this.#blocks = { allowCredentials, deny };
  }

  /** How many files a job of many reads at once. */
  get threadsPerJob(): number {
    return Math.min(MAX_THREADS_PER_JOB, availableParallelism());
  }

  async run<Name extends keyof Jobs>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
    signal: AbortSignal,
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    this.#threads ??= import('@toolyard/host/threads').then(
      ({ Threads }) =>
        new Threads(join(import.meta.dirname, 'worker.cjs'), { keepsOneWarm: false }),
    );
    return (await this.#threads).run(name, input, signal);
  }

  async close(): Promise<void> {
    await (await this.#threads)?.close();
  }

  sourceOf(path: ConfinedPath): Source {
    return { path, folders: this.#confinement.folders, blocks: this.#blocks };
  }

  /** Stands for all that a file's text depends on. */
  versionOf(path: ConfinedPath): string {
    const { ino, size, mtimeMs, ctimeMs } = statsOf(path) ?? {};
    return JSON.stringify([packageJson.version, this.#blocks, path, ino, size, mtimeMs, ctimeMs]);
  }
}
