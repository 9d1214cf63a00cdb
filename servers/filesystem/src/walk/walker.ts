import { relative } from 'node:path';
import {
  entriesIn,
  type FolderEntry,
  globMatcher,
  IgnoreRules,
  withForwardSlashes,
} from '@toolyard/host';
import type { ConfinedPath, Confinement } from '@toolyard/kit';
import { Skipped } from './skipped.ts';

export interface WalkOptions {
  excludePatterns?: string[] | undefined;
  includeIgnored?: boolean | undefined;
}

export interface Folder {
  path: ConfinedPath;
  /** The way from the start, with forward slashes and one at the end; empty at the start. */
  prefix: string;
  entries: FolderEntry[];
  rules: IgnoreRules | undefined;
}

/** What every recursive listing shares: which entries count, and a record of those that do not. */
export class Walker {
  readonly skipped = new Skipped();
  readonly start: Folder;
  /** The links that were met. A walk follows none. */
  readonly links: string[] = [];
  readonly #options: WalkOptions;
  readonly #confinement: Confinement;
  readonly #isExcluded: (path: string) => boolean;

  constructor(path: ConfinedPath, options: WalkOptions, confinement: Confinement) {
    this.#confinement = confinement;
    this.#isExcluded = globMatcher(options.excludePatterns ?? [], { root: path });
    this.#options = options;
    const entries = entriesIn(path);
    const rules = options.includeIgnored ? undefined : IgnoreRules.at(path, confinement);
    this.start = { path, prefix: '', entries, rules };
  }

  /** A new walk from the same start. */
  again(changes: WalkOptions = {}): Walker {
    return new Walker(this.start.path, { ...this.#options, ...changes }, this.#confinement);
  }

  fromStart(path: string): string {
    return withForwardSlashes(relative(this.start.path, path));
  }

  /** The entry's path, unless it is excluded or blocked. */
  admit(
    folder: Folder,
    entry: FolderEntry,
  ): { path: ConfinedPath; isIgnored: boolean } | undefined {
    if (this.#isExcluded(folder.prefix + entry.name)) return undefined;
    const path = this.#confinement.child(folder.path, entry.name);
    if (!path) {
      this.skipped.blocked++;
      return undefined;
    }
    const isIgnored = folder.rules?.ignores(path, entry.isDirectory()) ?? false;
    if (isIgnored) this.skipped.ignored.push(folder.prefix + entry.name);
    else if (entry.isSymbolicLink()) this.links.push(folder.prefix + entry.name);
    return { path, isIgnored };
  }

  /** Reads a subfolder, or notes that it could not. A link is never a folder here. */
  enter(parent: Folder, name: string, path: ConfinedPath): Folder | undefined {
    try {
      const entries = entriesIn(path);
      const rules = parent.rules?.enter(path, (wanted) => entries.some((e) => e.name === wanted));
      return { path, prefix: `${parent.prefix}${name}/`, entries, rules };
    } catch {
      this.skipped.unreadable.push(parent.prefix + name);
      return undefined;
    }
  }
}
