import type { Stats } from 'node:fs';
import { formatSize, localTime, parseTime, TIME_EXAMPLES } from '@toolyard/host';
import { ToolError } from '@toolyard/kit';

export interface Criteria {
  sortBy?: 'modified' | 'size' | undefined;
  modifiedAfter?: string | undefined;
  modifiedBefore?: string | undefined;
  minSize?: number | undefined;
}

interface Candidate {
  path: string;
  size: number;
  time: number;
}

/** Picks files by their size and time, and puts them in order. */
export class Ranking {
  readonly #criteria: Criteria;
  readonly #after: number;
  readonly #before: number;
  readonly #files: Candidate[] = [];
  /** How many files were offered, whether or not they passed. */
  offered = 0;

  /** Nothing, if there is nothing to judge by. */
  static of(criteria: Criteria): Ranking | undefined {
    const isEmpty = Object.values(criteria).every((value) => value === undefined);
    return isEmpty ? undefined : new Ranking(criteria);
  }

  private constructor(criteria: Criteria) {
    this.#criteria = criteria;
    this.#after = timeOf(criteria.modifiedAfter) ?? -Infinity;
    this.#before = timeOf(criteria.modifiedBefore) ?? Infinity;
  }

  offer(path: string, { size, mtimeMs: time }: Stats): void {
    this.offered++;
    if (size >= (this.#criteria.minSize ?? 0) && time >= this.#after && time < this.#before)
      this.#files.push({ path, size, time });
  }

  /** Newest or largest first; else as they were offered. */
  *lines(): Generator<string> {
    const { sortBy } = this.#criteria;
    if (sortBy) this.#files.sort((a, b) => (sortBy === 'size' ? b.size - a.size : b.time - a.time));
    for (const { path, size, time } of this.#files)
      yield `${localTime(time)}  ${formatSize(size)}  ${path}`;
  }

  get total(): { files: number; bytes: number } {
    const bytes = this.#files.reduce((sum, { size }) => sum + size, 0);
    return { files: this.#files.length, bytes };
  }
}

function timeOf(text: string | undefined): number | undefined {
  const time = text === undefined ? undefined : parseTime(text);
  if (Number.isNaN(time)) throw new ToolError(`"${text}" is not a time such as ${TIME_EXAMPLES}.`);
  return time;
}
