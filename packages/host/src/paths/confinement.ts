import { existsSync, lstatSync } from 'node:fs';
import { basename, dirname, resolve, sep } from 'node:path';
import { ToolError } from '../errors.ts';
import { hasEscapes, onDisk, upToFirstEscape } from './byte-names.ts';
import { isCredentialPath } from './credentials.ts';
import { denyMatcher } from './deny.ts';
import { nativePath } from './native-path.ts';
import { isWithin, realEntry, realPath, withForwardSlashes } from './real-path.ts';
import { aliasIn, flawOfNewName, isForeignShare } from './windows-paths.ts';

declare const confined: unique symbol;

/**
 * A real, absolute path that `Confinement` has allowed. Cast to it only a path that it has checked.
 * @example
 * ```ts
 * const load = (path: ConfinedPath) => readFileSync(path, 'utf8');
 * ```
 */
export type ConfinedPath = string & { readonly [confined]: true };

export type Access = 'read' | 'write';

/**
 * A folder that a `Confinement` lets callers reach.
 * @example
 * ```ts
 * const docs: AllowedFolder = { path: '/srv/docs', readOnly: true };
 * ```
 */
export interface AllowedFolder {
  path: string;
  readOnly: boolean;
}

export interface Rules {
  /** Globs of further paths to block. */
  deny?: string[];
  allowCredentials?: boolean;
  allowGitWrites?: boolean;
  /** The server's own files and folders, which no option opens. */
  privatePaths?: string[];
}

/** PATH_MAX on Linux, and more than macOS allows. */
const MAX_PATH_LENGTH = 4096;
const IN_GIT = /\/\.git(\/|$)/i;

/**
 * Decides which paths a server may touch.
 * @example
 * ```ts
 * const confinement = new Confinement([{ path: '/srv/docs', readOnly: true }]);
 * readFileSync(confinement.resolve('notes.txt', 'read'));
 * ```
 */
export class Confinement {
  readonly #rules: Rules;
  readonly #privatePaths: string[];
  readonly #deniedBy: (path: string, folder: string) => string | undefined;
  #folders: AllowedFolder[] = [];

  constructor(folders: AllowedFolder[], rules: Rules = {}) {
    this.#rules = rules;
    this.#privatePaths = (rules.privatePaths ?? []).map(canonical);
    this.#deniedBy = denyMatcher(rules.deny ?? []);
    this.setFolders(folders);
  }

  get folders(): readonly AllowedFolder[] {
    return this.#folders;
  }

  setFolders(folders: AllowedFolder[]): void {
    const byPath = new Map<string, boolean>();
    for (const folder of folders) {
      const path = canonical(folder.path);
      byPath.set(path, folder.readOnly || (byPath.get(path) ?? false));
    }
    this.#folders = [...byPath].map(([path, readOnly]) => ({ path, readOnly }));
  }

  /** Where a requested path leads, links followed. A relative one starts at the first folder. */
  resolve(requested: string, access: Access): ConfinedPath {
    const absolute = this.#absolute(requested);
    return this.#admit(requested, absolute, realPath(absolute), access);
  }

  /** As `resolve`, but a link stands for itself: for moving and deleting. */
  resolveEntry(requested: string, access: Access): ConfinedPath {
    const absolute = this.#absolute(requested);
    const entry = realEntry(absolute);
    // The real path has the disk's own letter case, which the rules must see.
    const real = isLink(entry) ? entry : realPath(entry);
    return this.#admit(requested, absolute, real, access);
  }

  /** An entry that was found in an admitted folder, unless the rules block it. Touches no disk. */
  child(folder: ConfinedPath, name: string, access: Access = 'read'): ConfinedPath | undefined {
    const path = folder.endsWith(sep) ? folder + name : folder + sep + name;
    return this.refusal(path, access) ? undefined : (path as ConfinedPath);
  }

  /** The folder above, unless that leaves the allowed folders. */
  parent(path: ConfinedPath): ConfinedPath | undefined {
    const parent = dirname(path);
    return parent === path || this.refusal(parent, 'read') ? undefined : (parent as ConfinedPath);
  }

  /** Why a real path is closed, as the end of a sentence; undefined if it is open. */
  refusal(path: string, access: Access): string | undefined {
    let innermost: AllowedFolder | undefined;
    for (const folder of this.#folders) {
      if (!isWithin(folder.path, path)) continue;
      if (folder.path.length > (innermost?.path.length ?? -1)) innermost = folder;
    }
    if (!innermost) {
      const folders = this.#folders.map((folder) => folder.path).join(', ');
      return `is outside the allowed directories (${folders})`;
    }
    if (this.#privatePaths.some((folder) => isWithin(folder, path))) {
      return "is part of the server's private state, which no tool can reach";
    }
    if (access === 'write' && innermost.readOnly) {
      return `is in the read-only directory ${innermost.path}`;
    }
    return this.#refusalByName(path, access);
  }

  #refusalByName(path: string, access: Access): string | undefined {
    const portable = withForwardSlashes(path);
    if (!this.#rules.allowCredentials && isCredentialPath(portable)) {
      return 'is a well-known place for credentials. The server flag --allow-credentials opens these';
    }
    if (access === 'write' && !this.#rules.allowGitWrites && IN_GIT.test(portable)) {
      return 'is part of .git, where a write can run commands. The server flag --allow-git-writes permits it';
    }
    if (!this.#rules.deny?.length) return undefined;
    for (const folder of this.#folders) {
      const glob = isWithin(folder.path, path) && this.#deniedBy(path, folder.path);
      if (glob) return `is blocked by the server flag --deny ${glob}`;
    }
    return undefined;
  }

  /** The name as written counts too: a link called `.env` is blocked, wherever it leads. */
  #admit(requested: string, absolute: string, real: string, access: Access): ConfinedPath {
    const refusal =
      this.refusal(real, access) ??
      (absolute === real ? undefined : this.#refusalByName(absolute, access));
    if (refusal) throw new ToolError(`Access denied: ${requested} ${refusal}.`);
    assertOneMeaning(real);
    if (sep === '\\' && access === 'write') assertCanBeMade(real);
    return real as ConfinedPath;
  }

  #absolute(requested: string): string {
    const [first] = this.#folders;
    if (!first) {
      throw new ToolError('Access denied: no directory is allowed.', {
        hint: 'Name directories on the command line, or use a local client that offers roots.',
      });
    }
    if (requested.length > MAX_PATH_LENGTH || requested.includes('\0')) {
      throw new ToolError(`A path has at most ${MAX_PATH_LENGTH} characters, and no NUL.`);
    }
    const path = nativePath(requested);
    const absolute = resolve(first.path, path);
    if (sep === '\\') this.#checkWindowsPath(requested, absolute);
    return absolute;
  }

  #checkWindowsPath(requested: string, absolute: string): void {
    const folders = this.#folders.map(({ path }) => path);
    const problem = isForeignShare(absolute, folders)
      ? 'It is on a network share or a device'
      : aliasIn(absolute);
    if (!problem) return;
    throw new ToolError(
      `Access denied: ${requested} is not a plain path in an allowed directory. ${problem}.`,
    );
  }
}

/** What another program has made under such a name can still be changed and deleted. */
function assertCanBeMade(path: string): void {
  for (let at = path; at !== dirname(at); at = dirname(at)) {
    const flaw = flawOfNewName(basename(at));
    if (!flaw || existsSync(at)) continue;
    throw new ToolError(`${path} cannot be made. ${flaw}.`, { hint: 'Choose another name.' });
  }
}

function canonical(path: string): string {
  return realPath(resolve(nativePath(path)));
}

/**
 * Code that hands a path with escapes straight to `node:fs` takes them as plain characters. It must
 * find nothing there, since that is not the file which the rules have judged.
 */
function assertOneMeaning(path: string): void {
  if (!hasEscapes(path)) return;
  const entry = upToFirstEscape(path);
  try {
    lstatSync(entry);
  } catch {
    return;
  }
  throw new ToolError(`${entry} is ambiguous: a name there has those very characters.`, {
    hint: 'To mean that one, write it as list_directory shows it, with \\x5C for the backslash.',
  });
}

function isLink(path: string): boolean {
  try {
    return lstatSync(onDisk(path)).isSymbolicLink();
  } catch {
    return false;
  }
}
