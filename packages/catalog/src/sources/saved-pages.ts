import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { removeFile } from '@toolyard/host';
import type { Page } from './registry.ts';

/** Older pages are read again, since a registry's cursors may not last. */
const MAX_AGE_MS = 86_400_000;

export interface SavedPage extends Page {
  /** When the import began. */
  at: number;
}

/** The pages of an import that has not reached its catalog yet, one a line in a file beside it. */
export class SavedPages {
  readonly #path: string;

  /** `request` tells one import from another. */
  constructor(catalog: string, request: string) {
    const digest = createHash('sha256').update(request).digest('hex').slice(0, 12);
    this.#path = `${catalog}.import-${digest}`;
  }

  read(): SavedPage[] {
    const pages: SavedPage[] = [];
    for (const line of existsSync(this.#path) ? readFileSync(this.#path, 'utf8').split('\n') : []) {
      try {
        pages.push(JSON.parse(line));
      } catch {
        // The run ended while it wrote this page, so the next run asked for it again.
      }
    }
    if (Date.now() - (pages[0]?.at ?? 0) < MAX_AGE_MS) return pages;
    this.remove();
    return [];
  }

  add(page: SavedPage): void {
    mkdirSync(dirname(this.#path), { recursive: true });
    appendFileSync(this.#path, `\n${JSON.stringify(page)}`);
  }

  remove(): void {
    removeFile(this.#path);
  }
}
