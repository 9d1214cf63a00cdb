import picomatch from 'picomatch';
import { ToolError } from '../errors.ts';

const EXTGLOB = /[?*+@!]\(/;
const MAX_GLOB_LENGTH = 1000;
/** Matching can take time exponential in the number of wildcards, and cannot be interrupted. */
const MAX_STARS_PER_NAME = 5;
const MAX_GLOBSTARS = 4;

/**
 * Matches relative paths written with forward slashes. As in `.gitignore`, a glob with no slash
 * matches a name at any depth.
 */
export function globMatcher(
  globs: string[],
  { ignoreCase = false } = {},
): (path: string) => boolean {
  const matchers = globs.map((glob) => {
    refuseIfCostly(glob);
    const pattern = glob.normalize().replace(/(?<=.)\/$/, '');
    // picomatch passes regex groups through, but in `app/(auth)/*` the parentheses are a name.
    const escaped = EXTGLOB.test(pattern) ? pattern : pattern.replace(/(?<!\\)[()|+]/g, '[$&]');
    const isMatch = picomatch(escaped.replace(/^\//, '') || '**', {
      dot: true,
      nocase: ignoreCase,
      windows: false,
    });
    if (pattern.includes('/')) return isMatch;
    return (path: string): boolean => isMatch(path.slice(path.lastIndexOf('/') + 1));
  });
  return (path) => matchers.length > 0 && matchers.some((isMatch) => isMatch(path.normalize()));
}

function refuseIfCostly(glob: string): void {
  const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  if (
    glob.length > MAX_GLOB_LENGTH ||
    count(glob, /\*\*/g) > MAX_GLOBSTARS ||
    glob.split(/[/,|]/).some((name) => count(name, /\*+/g) > MAX_STARS_PER_NAME)
  ) {
    throw new ToolError(`The glob "${glob.slice(0, 80)}" is too complex.`, {
      hint: `Use at most ${MAX_GLOB_LENGTH} characters, ${MAX_GLOBSTARS} of ** and ${MAX_STARS_PER_NAME} of * per name.`,
    });
  }
}
