import { existsSync } from 'node:fs';
import { isAbsolute, join, sep } from 'node:path';
import picomatch from 'picomatch';
import { ToolError } from '../errors.ts';
import { interruptible } from '../interruptible.ts';
import { onDisk } from './byte-names.ts';
import { nativePath } from './native-path.ts';
import { withForwardSlashes } from './real-path.ts';

type Matcher = (path: string) => boolean;

interface GlobOptions {
  ignoreCase?: boolean | undefined;
  /** The folder that paths start at. A glob may begin with it, and names in it are known. */
  root?: string | undefined;
}

const MAX_GLOB_LENGTH = 1000;
/** With this few wildcards and choices, no name can make a match slow. */
const MAX_UNWATCHED_CHOICES = 4;
const MAX_MATCH_MS = 1000;

/** An escape, a class or an extglob such as `@(a|b)`; or else a sign that only a regex knows. */
const SYNTAX_OR_SIGN = /\\.|\[[^\]/]+\]|[?*+@!]\((?:[^()]|\([^()]*\))*\)|([()|+"])/g;
/** How a path spells a byte that is not UTF-8. */
const BYTE_ESCAPE = /\\x([\da-f]{2})/gi;
const BRACKETS = /\\.|([[\]])/g;
const ALL_BUT_WILDCARDS = /\\.|([[\]{}()|+@!"])/g;

/**
 * Matches relative paths written with forward slashes. As in `.gitignore`, a glob with no slash
 * matches a name at any depth. Brackets, braces and parentheses also match themselves, since
 * `app/[id]` and `{{name}}` are common names.
 */
export function globMatcher(globs: string[], { ignoreCase, root }: GlobOptions = {}): Matcher {
  const options = { dot: true, posix: true, windows: false, flags: ignoreCase ? 'is' : 's' };
  const matchers = globs.map((glob): Matcher => {
    if (glob.length > MAX_GLOB_LENGTH) throw tooComplex(glob);
    const negated = negatedBy(glob);
    if (negated) {
      const isNegated = globMatcher([negated], { ignoreCase, root });
      return (path) => !isNegated(path);
    }
    const pattern = fromRoot(glob, root).replace(/(?<=.)\/$/, '');
    const relative = pattern.replace(/^\.?\//, '') || '**';
    const isPath = pattern.includes('/');
    const exact = isPath && root ? withExistingNamesEscaped(relative, root) : relative;
    const readings = [exact, escaped(exact, BRACKETS), escaped(exact, ALL_BUT_WILDCARDS)].map(
      (reading) =>
        escaped(reading, SYNTAX_OR_SIGN)
          .replace(BYTE_ESCAPE, (_, hex) => `\\x5cx${hex.toUpperCase()}`)
          .normalize(),
    );
    const isMatch = watched(glob, picomatch([...new Set(readings)], options));
    return isPath ? isMatch : (path) => isMatch(path.slice(path.lastIndexOf('/') + 1));
  });
  return (path) => matchers.some((isMatch) => isMatch(path.normalize()));
}

/** What follows the `!` of a negation. `!(a|b)` and `!(*.a)` are extglobs, but `(auth)` is a name. */
export function negatedBy(glob: string): string | undefined {
  return /^!(?!\([^)]*[*|])(.+)/s.exec(glob)?.[1];
}

/** The names that a glob with a slash begins with, up to the first that may be a pattern. */
export function fixedNamesOf(glob: string, root: string): string[] {
  const pattern = fromRoot(glob, root).replace(/\/$/, '');
  if (!pattern.includes('/')) return [];
  const names = pattern.replace(/^\.?\//, '').split('/');
  const end = names.findIndex((name) => /^\.{0,2}$|[*?[{(\\]/.test(name));
  return end === -1 ? names : names.slice(0, end);
}

/** Escapes each sign that the pattern's group captures. */
function escaped(glob: string, signs: RegExp): string {
  return glob.replace(signs, (all, sign) => (sign ? `\\${sign}` : all));
}

/** The glob with forward slashes, and without the root if it begins with that, however spelled. */
function fromRoot(glob: string, root: string | undefined): string {
  const portable = slashed(glob);
  if (!root) return portable;
  const prefix = withForwardSlashes(root).replace(/\/?$/, '/');
  if (portable.startsWith(prefix)) return portable.slice(prefix.length - 1);
  const native = withForwardSlashes(nativePath(glob));
  // The same folder may be written in any case there.
  const fold = (path: string): string => (sep === '\\' ? path.toLowerCase() : path);
  const isInRoot = isAbsolute(native) && fold(native).startsWith(fold(prefix));
  return isInRoot ? native.slice(prefix.length - 1) : portable;
}

/** On Windows a backslash separates names, unless it shows itself to be an escape, as in `\[id\]`. */
function slashed(glob: string): string {
  if (sep === '/' || !/\\[\])}]/.test(glob)) return withForwardSlashes(glob);
  return glob.replace(/\\(?![[\](){}])/g, '/');
}

/** Where the folder `app/[id]` exists, `app/[id]/**` means that one, and not `app/i` as well. */
function withExistingNamesEscaped(glob: string, root: string): string {
  const names = glob.split('/');
  let folder = root;
  for (const [at, name] of names.entries()) {
    folder = join(folder, name);
    if (name === '..' || /[*?]/.test(name) || !existsSync(onDisk(folder))) break;
    names[at] = escaped(name, ALL_BUT_WILDCARDS);
  }
  return names.join('/');
}

/** A match can take time exponential in the glob. */
function watched(glob: string, isMatch: Matcher): Matcher {
  const choices = glob.match(/\*+|[{(]/g)?.length ?? 0;
  if (choices <= MAX_UNWATCHED_CHOICES && !/[*+!]\(/.test(glob)) return isMatch;
  return interruptible(isMatch, MAX_MATCH_MS, () => tooComplex(glob));
}

function tooComplex(glob: string): ToolError {
  return new ToolError(`The glob "${glob.slice(0, 80)}" is too complex.`, {
    hint: `Use fewer wildcards, and at most ${MAX_GLOB_LENGTH} characters.`,
  });
}
