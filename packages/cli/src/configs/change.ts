import { mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import type { ClientConfig } from '@toolyard/clients/config';
import { structuredPatch } from 'diff';
import { Failure } from '../errors.ts';
import { mask } from '../mask.ts';
import { say } from '../terminal.ts';
import { assertWritable, readText, targetOf, writeText } from './file.ts';
import type { Place } from './places.ts';
import { leftAlone, readPlace } from './read.ts';

const ATTEMPTS = 5;
/** Long enough for the lock of a process that was killed to go stale. */
const LOCK_RETRIES = { retries: 300, factor: 1, minTimeout: 25, maxTimeout: 100, randomize: true };

/** Changes a config, and may say that nothing of worth is left in its file. */
export type Edit = (config: ClientConfig) => Promise<'delete' | undefined>;

/** A change to a config file, worked out and not yet written. */
export class Change {
  readonly place: Place;
  readonly #edit: Edit;
  #before: string | undefined;
  #after: string | undefined;

  private constructor(place: Place, edit: Edit) {
    this.place = place;
    this.#edit = edit;
  }

  static async prepare(place: Place, edit: Edit): Promise<Change> {
    const change = new Change(place, edit);
    await change.#work().catch((error) => Promise.reject(leftAlone(place, error)));
    return change;
  }

  get isEmpty(): boolean {
    return this.#before === this.#after;
  }

  /** The lines that change, and no others: their neighbours may hold secrets. */
  diff(secrets: string[] = []): string[] {
    const [before = '', after = ''] = [this.#before, this.#after];
    return structuredPatch('', '', before, after, '', '', {
      context: 0,
      stripTrailingCr: true,
    }).hunks.flatMap(({ newStart, lines }) => {
      const changed = lines.filter((line) => /^[+-]/.test(line));
      const text = secrets.reduce(
        (shown, secret) => shown.replaceAll(secret, '***'),
        changed.map((line) => line.slice(1)).join('\n'),
      );
      return [
        `@ line ${Math.max(1, newStart)}`,
        ...mask(text)
          .split('\n')
          .map((line, index) => `${changed[index]?.[0]} ${line}`),
      ];
    });
  }

  /** Writes the change, and returns the path of the backup if there was a file. */
  async apply(): Promise<string | undefined> {
    const [{ lock }, { backUp }] = await Promise.all([
      import('proper-lockfile'),
      import('./backups.ts'),
    ]);
    let release: (() => Promise<void>) | undefined;
    try {
      const path = targetOf(this.place.path);
      mkdirSync(dirname(path), { recursive: true });
      release = await lock(path, { realpath: false, retries: LOCK_RETRIES });
      let backup: string | undefined;
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        if (this.isEmpty) return backup;
        if (this.#before !== undefined) backup = backUp(path, this.#before);
        // The client may have saved its file while the person was reading.
        if (readText(path) !== this.#before) {
          await this.#work();
          continue;
        }
        if (this.#after === undefined) rmSync(this.place.path);
        else writeText(path, this.#after, this.place.scope === 'project' ? 0o666 : 0o600);
        return backup;
      }
      throw new Failure('another program keeps changing it');
    } catch (error) {
      throw leftAlone(this.place, error);
    } finally {
      await release?.();
    }
  }

  async #work(): Promise<void> {
    const { text, config } = await readPlace(this.place);
    this.#before = text;
    this.#after = (await this.#edit(config)) === 'delete' ? undefined : config.text;
    if (!this.isEmpty) assertWritable(this.place.path);
  }
}

export function showDiff(lines: string[]): void {
  for (const line of lines)
    say(`  ${line}`, line.startsWith('+') ? 'green' : line.startsWith('-') ? 'red' : 'dim');
}
