import { mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { ClientConfig } from '@toolyard/clients/config';
import { assertWritable, realPath, removeFile, statsOf } from '@toolyard/host';
import { Failure } from '../errors.ts';
import type { Known } from '../masking/command.ts';
import { backUp } from './backups.ts';
import { diffOf, type Excerpt } from './diff.ts';
import { readText, writeText } from './file.ts';
import type { Place } from './places.ts';
import { leftAlone, readPlace } from './read.ts';

const ATTEMPTS = 5;

/** Changes a config, and returns the result or says that nothing of worth is left in its file. */
export type Edit = (config: ClientConfig) => Promise<ClientConfig | 'delete'>;

/** What this run last wrote to each file, and the backup from before its first write. */
const written = new Map<string, { text: string | undefined; backup: string | undefined }>();

/** A change to one entry of a config file, worked out and not yet written. */
export class Change {
  readonly place: Place;
  readonly #name: string;
  readonly #edit: Edit;
  #before!: Excerpt;
  #after!: Excerpt;

  private constructor(place: Place, name: string, edit: Edit) {
    this.#name = name;
    this.place = place;
    this.#edit = edit;
  }

  static async prepare(place: Place, name: string, edit: Edit): Promise<Change> {
    const change = new Change(place, name, edit);
    await change.#work().catch((error) => Promise.reject(leftAlone(place, error)));
    return change;
  }

  get isEmpty(): boolean {
    return this.#before.text === this.#after.text;
  }

  diff(known?: Known): string[] {
    return diffOf(this.place.client, this.#name, [this.#before, this.#after], known);
  }

  /** Writes the change, and returns the path of the backup if there was a file. */
  async apply(): Promise<string | undefined> {
    try {
      const path = realPath(this.place.path);
      mkdirSync(dirname(path), { recursive: true });
      // Loaded here, so that commands which write nothing start sooner.
      const { withLock } = await import('./lock.ts');
      return await withLock(this.place.path, path, () => this.#write(path));
    } catch (error) {
      throw leftAlone(this.place, error);
    }
  }

  async #write(path: string): Promise<string | undefined> {
    for (let attempt = 0; attempt < ATTEMPTS && !this.isEmpty; attempt++) {
      const [before, after] = [this.#before.text, this.#after.text];
      const seen = statsOf(path);
      if (readText(path) === before) {
        // One backup a run, or many changes would push out the only one that a person wants.
        const last = written.get(path);
        const isOurs = last && last.text === before;
        let backup = isOurs ? last.backup : undefined;
        if (!isOurs && before !== undefined) backup = await backUp(path, before);
        if (readText(path) !== before) continue;
        if (after === undefined) removeFile(this.place.path);
        else await writeText(path, after, this.place.scope === 'project' ? 0o666 : 0o600, seen);
        written.set(path, { text: after, backup });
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
    const excerpt = ({ entries, inputIds }: ClientConfig): Omit<Excerpt, 'text'> => ({
      entry: entries.get(this.#name),
      inputIds,
    });
    this.#before = { ...excerpt(config), text };
    const edited = await this.#edit(config);
    this.#after =
      edited === 'delete'
        ? { ...excerpt(config), text: undefined }
        : { ...excerpt(edited), text: edited.text };
    const { path } = this.place;
    if (!this.isEmpty && text !== undefined) assertWritable(path, statSync(path));
  }
}
