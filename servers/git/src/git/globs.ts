import { ToolError } from '@toolyard/kit';

const MAX_ALTERNATIVES = 100;

export function hasWildcard(path: string): boolean {
  return /[*?[]|\{.*,.*\}/.test(path);
}

/** With brackets, since git on Windows reads a backslash as a slash. */
export function escapeGlob(name: string): string {
  return name.replace(/[*?[]/g, '[$&]').replaceAll('\\', '\\\\');
}

/**
 * git's pathspecs for a glob below a folder. As in `.gitignore`, a glob with no slash matches at
 * any depth, and one that matches a folder takes all that is in it.
 */
export function globPathspecs(folder: string, glob: string): string[] {
  const start = folder ? `${escapeGlob(folder)}/` : glob.includes('/') ? '' : '**/';
  return alternativesOf(glob).flatMap((each) => [
    `:(glob)${start}${each}`,
    `:(glob)${start}${each}/**`,
  ]);
}

/** git knows no `{a,b}`. */
function alternativesOf(glob: string): string[] {
  const choice = /\{([^{}]*,[^{}]*)\}/.exec(glob);
  if (!choice) return [glob];
  const [before, after] = [
    glob.slice(0, choice.index),
    glob.slice(choice.index + choice[0].length),
  ];
  const all = (choice[1] as string)
    .split(',')
    .flatMap((one) => alternativesOf(before + one + after));
  if (all.length > MAX_ALTERNATIVES) {
    throw new ToolError(`A glob may have at most ${MAX_ALTERNATIVES} alternatives in braces.`);
  }
  return all;
}

/**
 * The pathspec that leaves out exactly one file. It starts with a wildcard, or `git add` would fail
 * when the file is in an ignored folder.
 */
export function excluding(name: string): string {
  return `:(exclude,glob)${escapeGlob(name).replace(/^[^[\\!^]/, '[$&]')}`;
}
