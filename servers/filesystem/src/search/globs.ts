import { negatedBy } from '@toolyard/host';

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

/**
 * `globMatcher` decides which files count, as in every tool. ripgrep reads some globs differently,
 * so it gets only the plain ones, which spare it files that could not count.
 */
export function ripgrepGlobs({ wanted, excluded }: Globs): string[] {
  const isPlain = (glob: string): boolean => glob.split('/').every((name) => PLAIN_NAME.test(name));
  return [
    ...(wanted.every(isPlain) ? wanted : []),
    ...excluded.filter(isPlain).map((glob) => `!${glob}`),
  ].map((glob) => `--glob=${glob}`);
}
