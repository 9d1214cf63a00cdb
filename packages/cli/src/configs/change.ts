import { mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import type { ClientConfig } from '@toolyard/clients/config';
import { structuredPatch } from 'diff';
import { Failure } from '../errors.ts';
import { mask } from '../mask.ts';
import { say } from '../terminal.ts';
import { backUp } from './backups.ts';
import { assertWritable, readText, targetOf, writeText } from './file.ts';
import { withLock } from './lock.ts';
import type { Place } from './places.ts';
import { leftAlone, readPlace } from './read.ts';

const ATTEMPTS = 5;

/** Changes a config, and may say that nothing of worth is left in its file. */
export type Edit = (config: ClientConfig) => 'delete' | undefined;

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
    try {
      const path = targetOf(this.place.path);
      mkdirSync(dirname(path), { recursive: true });
      return await withLock(path, () => this.#write(path));
    } catch (error) {
      throw leftAlone(this.place, error);
    }
  }

  async #write(path: string): Promise<string | undefined> {
    for (let attempt = 0; attempt < ATTEMPTS && !this.isEmpty; attempt++) {
      const backup = this.#before === undefined ? undefined : backUp(path, this.#before);
      if (readText(path) === this.#before) {
        if (this.#after === undefined) rmSync(this.place.path);
        else writeText(path, this.#after, this.place.scope === 'project' ? 0o666 : 0o600);
        return backup;
      }
      // The client saved its file while the person was reading.
      await this.#work();
    }
    if (!this.isEmpty) throw new Failure('another program keeps changing it');
    return undefined;
  }

  async #work(): Promise<void> {
    const { text, config } = await readPlace(this.place);
    this.#before = text;
    this.#after = this.#edit(config) === 'delete' ? undefined : config.text;
    if (!this.isEmpty) assertWritable(this.place.path);
  }
}

export function showDiff(lines: string[]): void {
  for (const line of lines)
    say(`  ${line}`, line.startsWith('+') ? 'green' : line.startsWith('-') ? 'red' : 'dim');
}
