import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ConfinedPath, explain, Pacer, removeFile, statsOf } from '@toolyard/host';
import type { CallContext } from '@toolyard/kit';
import type { Documents } from './documents.ts';
import { type Extract, filesOfExtract } from './extract.ts';

/** Longer than a call may take: a large document is then ready for the next search. */
const MAX_READING_MS = 300_000;
const PRUNE_EVERY_MS = 60 * 60 * 1000;

export interface Extracted {
  path: ConfinedPath;
  /** The file with its text. */
  textFile: string;
  seamsFile: string;
  /** Missing if time ran out first. */
  extract?: Extract | undefined;
}

export interface Keeping {
  folder: string;
  maxBytes: number;
  maxAgeMs: number;
}

/** Documents' text for searching, kept beside the undo history so that each is read only once. */
export class Extracts {
  readonly #documents: Documents;
  readonly #keeping: Keeping;
  readonly #underWay = new Map<string, Promise<Extract>>();
  #prunedAt = 0;

  constructor(documents: Documents, keeping: Keeping) {
    this.#documents = documents;
    this.#keeping = keeping;
  }

  /** Reads those that are not kept yet, smallest first, for as long as a call can wait. */
  async of(
    paths: ConfinedPath[],
    { signal, progress }: Pick<CallContext, 'signal' | 'progress'>,
  ): Promise<Extracted[]> {
    this.#pruneIfDue();
    const pacer = new Pacer(signal);
    const all: (Extracted & { place: string })[] = [];
    for (const path of paths) {
      if (pacer.isDue) await pacer.pause();
      const name = createHash('sha256').update(this.#documents.versionOf(path)).digest('hex');
      const place = join(this.#keeping.folder, name.slice(0, 24));
      const { text: textFile, seams: seamsFile } = filesOfExtract(place);
      all.push({ path, place, textFile, seamsFile, extract: keptAt(place) });
    }
    const waiting = all
      .filter(({ extract }) => !extract)
      .map((item) => ({ item, size: statsOf(item.path)?.size ?? 0 }))
      .sort((a, b) => b.size - a.size);
    const total = waiting.length;
    if (total === 0) return all;

    const work = async (): Promise<void> => {
      for (let next = waiting.pop(); next; next = waiting.pop()) {
        next.item.extract = await this.#read(next.item.path, next.item.place);
        progress(total - waiting.length, total, 'Reading documents');
      }
    };
    const threads = this.#documents.threadsPerJob;
    await Promise.race([
      Promise.all(Array.from({ length: threads }, work)),
      sleep(this.#documents.patienceMs, undefined, { signal, ref: false }),
    ]).finally(() => waiting.splice(0));
    return all.map((item) => ({ ...item }));
  }

  #read(path: ConfinedPath, place: string): Promise<Extract> {
    const signal = AbortSignal.timeout(MAX_READING_MS);
    const reading =
      this.#underWay.get(place) ??
      this.#documents
        .run('extract', { source: this.#documents.sourceOf(path), place }, signal)
        .catch(
          (error): Extract => ({ kind: 'unread', reason: explain(error) ?? 'It took too long.' }),
        )
        .finally(() => this.#underWay.delete(place));
    this.#underWay.set(place, reading);
    return reading;
  }

  #pruneIfDue(): void {
    const { folder, maxBytes, maxAgeMs } = this.#keeping;
    if (Date.now() - this.#prunedAt < PRUNE_EVERY_MS || !statsOf(folder)) return;
    this.#prunedAt = Date.now();
    const newestFirst = readdirSync(folder)
      .map((name) => ({ path: join(folder, name), stats: statsOf(join(folder, name)) }))
      .sort((a, b) => (b.stats?.mtimeMs ?? 0) - (a.stats?.mtimeMs ?? 0));
    let bytes = 0;
    for (const { path, stats } of newestFirst) {
      bytes += stats?.size ?? 0;
      if (bytes > maxBytes || Date.now() - (stats?.mtimeMs ?? 0) > maxAgeMs) removeFile(path);
    }
  }
}

function keptAt(place: string): Extract | undefined {
  const { facts, text, seams } = filesOfExtract(place);
  try {
    const extract: Extract = JSON.parse(readFileSync(facts, 'utf8'));
    if (extract.kind !== 'text') return extract;
    return statsOf(text) && (extract.seams?.length === 0 || statsOf(seams)) ? extract : undefined;
  } catch {
    return undefined; // Not read yet, or pruned.
  }
}
