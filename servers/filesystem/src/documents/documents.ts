import { join } from 'node:path';
import { type ConfinedPath, type Confinement, statsOf } from '@toolyard/host';
import { Threads } from '@toolyard/host/threads';
import packageJson from '../../package.json' with { type: 'json' };
import type { Jobs } from './jobs/index.ts';
import type { Source } from './jobs/source.ts';

/** A job of many files answers with what it has after this share of the call's time. */
const SHARE_OF_TIMEOUT = 1 / 2;

/** The threads that read documents and pictures. None starts before it is needed. */
export class Documents extends Threads<Jobs> {
  readonly patienceMs: number;
  readonly #confinement: Confinement;
  readonly #blocks: Source['blocks'];

  constructor(
    confinement: Confinement,
    { allowCredentials, deny, timeout }: Source['blocks'] & { timeout: number },
  ) {
    super(join(import.meta.dirname, 'worker.cjs'), { keepsOneWarm: false });
    this.patienceMs = timeout * 1000 * SHARE_OF_TIMEOUT;
    this.#confinement = confinement;
    this.#blocks = { allowCredentials, deny };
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
