import { join, sep } from 'node:path';
import { isPackedDocument } from '@toolyard/documents/names';
import {
  globMatcher,
  headOf,
  IgnoreRules,
  isWithin,
  statsOf,
  withForwardSlashes,
} from '@toolyard/host';
import type { ConfinedPath, Confinement } from '@toolyard/kit';
import { isSearchedAsDocument } from './document-names.ts';
import { splitGlobs, wantedBy } from './globs.ts';
import { type Query, ripgrepArguments, type Start } from './query.ts';
import { ripgrep } from './ripgrep.ts';
import type { Row } from './rows.ts';

/** A folder that counts, with the ignore rules in it. */
interface Open {
  rules: IgnoreRules | undefined;
}

/** The files that one query covers. Whatever else ripgrep reports never leaves this class. */
export class Scope {
  readonly rules: IgnoreRules | undefined;
  /** The documents that the last search came upon. ripgrep has left them alone. */
  documents: ConfinedPath[] = [];
  /** Files with matches, and documents, that the globs leave out only for their letter case. */
  readonly otherCase = new Set<string>();
  readonly #start: Start;
  readonly #query: Query;
  readonly #confinement: Confinement;
  readonly #isWanted: (relative: string) => boolean;
  readonly #isWantedInAnyCase: (relative: string) => boolean;
  readonly #isExcluded: (relative: string) => boolean;
  readonly #folders = new Map<string, Open | undefined>();

  constructor(start: Start, query: Query, confinement: Confinement) {
    this.#start = start;
    this.#query = query;
    this.#confinement = confinement;
    const root = start.path;
    const { wanted, excluded } = splitGlobs(query.globs);
    const { isWanted, isWantedInAnyCase } = wantedBy(wanted, root);
    this.#isWanted = isWanted;
    this.#isWantedInAnyCase = isWantedInAnyCase;
    this.#isExcluded = globMatcher(excluded, { root });
    const hasRules = start.isFolder && !query.includeIgnored;
    this.rules = hasRules ? IgnoreRules.at(root, confinement) : undefined;
    this.#folders.set('', { rules: this.rules });
  }

  /** Hands over rows until `take` says no more, and returns the paths that could not be read. */
  async search(
    signal: AbortSignal,
    take: (row: Row) => boolean,
    flags: string[] = [],
  ): Promise<string[]> {
    const { path: target, isFolder } = this.#start;
    if (!isFolder && isPackedDocument(headOf(target))) {
      this.documents = [target];
      return [];
    }
    // Rows come file by file, so the last verdict is the only one worth keeping.
    let last = { path: '', counts: false };
    const unreadable = await ripgrep({
      args: [...ripgrepArguments(this.#query, this.#start, this.rules), ...flags],
      target,
      isFolder,
      signal,
      take: (row) => {
        const { path } = row;
        if (path !== last.path) last = { path, counts: this.#admit(path) };
        return !last.counts || take(row);
      },
    });
    const isDocument = (path: string): boolean =>
      isSearchedAsDocument(path) && (statsOf(path)?.isFile() ?? false);
    this.documents = unreadable.filter(
      (path): path is ConfinedPath => isDocument(path) && this.#admit(path),
    );
    // An unreadable folder may hold wanted files, whatever its own name is.
    return unreadable.filter((path) => !isDocument(path) && this.#counts(path, () => true));
  }

  #admit(path: string): boolean {
    if (this.#counts(path, this.#isWanted)) return true;
    if (this.#counts(path, this.#isWantedInAnyCase)) this.otherCase.add(path);
    return false;
  }

  /** Nothing is said of matches in blocked files: that would tell whether a guess was in them. */
  #counts(path: string, isWanted: (relative: string) => boolean): boolean {
    const root = this.#start.path;
    if (!isWithin(root, path) || this.#confinement.refusal(path, 'read')) return false;
    if (path === root) return true;
    const relative = withForwardSlashes(path.slice(root.length + (root.endsWith(sep) ? 0 : 1)));
    return isWanted(relative) && this.#around(relative, false) !== undefined;
  }

  /**
   * The folder around an entry, unless the entry or a folder above it is excluded or ignored.
   * ripgrep lets a glob override `.gitignore`, and outside a repository it reads no parent's.
   */
  #around(relative: string, isFolder: boolean): Open | undefined {
    const parent = relative.slice(0, Math.max(0, relative.lastIndexOf('/')));
    if (!this.#folders.has(parent)) {
      const outer = this.#around(parent, true);
      const path = join(this.#start.path, parent);
      this.#folders.set(parent, outer && { rules: outer.rules?.enter(path) });
    }
    const open = this.#folders.get(parent);
    if (!open || this.#isExcluded(relative)) return undefined;
    return open.rules?.ignores(join(this.#start.path, relative), isFolder) ? undefined : open;
  }
}
