import { createContext, Script } from 'node:vm';
import picomatch from 'picomatch';
import { ToolError } from '../errors.ts';

type Matcher = (path: string) => boolean;

const EXTGLOB = /[?*+@!]\(/;
const MAX_GLOB_LENGTH = 1000;
/** With this few wildcards and choices, no name can make a match slow. */
const MAX_UNWATCHED_CHOICES = 4;
const MAX_MATCH_MS = 1000;

/**
 * Matches relative paths written with forward slashes. As in `.gitignore`, a glob with no slash
 * matches a name at any depth.
 */
export function globMatcher(globs: string[], { ignoreCase = false } = {}): Matcher {
  const matchers = globs.map((glob): Matcher => {
    if (glob.length > MAX_GLOB_LENGTH) throw tooComplex(glob);
    const pattern = glob.normalize().replace(/(?<=.)\/$/, '');
    // picomatch passes regex groups through, but in `app/(auth)/*` the parentheses are a name.
    const escaped = EXTGLOB.test(pattern) ? pattern : pattern.replace(/(?<!\\)[()|+]/g, '[$&]');
    const options = { dot: true, nocase: ignoreCase, windows: false };
    const isMatch = watched(glob, picomatch(escaped.replace(/^\//, '') || '**', options));
    if (pattern.includes('/')) return isMatch;
    return (path) => isMatch(path.slice(path.lastIndexOf('/') + 1));
  });
  return (path) => matchers.some((isMatch) => isMatch(path.normalize()));
}

/** A match can take time exponential in the glob, and only `vm` can interrupt a regex. */
function watched(glob: string, isMatch: Matcher): Matcher {
  const choices = glob.match(/\*+|[{(]/g)?.length ?? 0;
  if (choices <= MAX_UNWATCHED_CHOICES && !/[*+!]\(/.test(glob)) return isMatch;
  const scope = createContext({ isMatch, path: '' });
  const match = new Script('isMatch(path)');
  return (path) => {
    scope.path = path;
    try {
      return match.runInContext(scope, { timeout: MAX_MATCH_MS });
    } catch {
      throw tooComplex(glob);
    }
  };
}

function tooComplex(glob: string): ToolError {
  return new ToolError(`The glob "${glob.slice(0, 80)}" is too complex.`, {
    hint: `Use fewer wildcards, and at most ${MAX_GLOB_LENGTH} characters.`,
  });
}
