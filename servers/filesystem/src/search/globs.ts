import { globMatcher, negatedBy } from '@toolyard/host';

export interface Globs {
  /** A file must match one of these, if there are any. */
  wanted: string[];
  /** Files and folders that are left out, whatever else they match. */
  excluded: string[];
}

/** A name that means the same to ripgrep as to `globMatcher`. */
const PLAIN_NAME = /^(?:\*\*|(?!\.\.?$)(?:[\w.-]|\*(?!\*)|\{\w+(?:,\w+)+\})+)$/;

export function splitGlobs(globs: string[] = []): Globs {
  return {
    wanted: globs.filter((glob) => glob !== '' && !negatedBy(glob)),
    excluded: globs.flatMap((glob) => negatedBy(glob) ?? []),
  };
}

type Matcher = (relative: string) => boolean;

/** The second is for naming the files that were left out only for their letter case. */
export function wantedBy(
  wanted: string[],
  root: string,
): { isWanted: Matcher; isWantedInAnyCase: Matcher } {
  if (wanted.length === 0) return { isWanted: () => true, isWantedInAnyCase: () => true };
  const isWanted = globMatcher(wanted, { root });
  const inAnyCase = globMatcher(wanted, { root, ignoreCase: true });
  return { isWanted, isWantedInAnyCase: (path) => isWanted(path) || inAnyCase(path) };
}

/** Spelled out, because ripgrep would let an `--iglob` override every exclusion. */
export const globInAnyCase = (glob: string): string =>
  glob.replace(/[a-z]/gi, (letter) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`);

/**
 * `globMatcher` decides which files count, as in every tool. ripgrep reads some globs differently,
 * so it gets only the plain ones, which spare it files that could not count.
 */
export function ripgrepGlobs({ wanted, excluded }: Globs): string[] {
  const isPlain = (glob: string): boolean => glob.split('/').every((name) => PLAIN_NAME.test(name));
  return [
    ...(wanted.every(isPlain) ? wanted.map(globInAnyCase) : []),
    ...excluded.filter(isPlain).map((glob) => `!${glob}`),
  ].map((glob) => `--glob=${glob}`);
}
