import { globMatcher } from '@toolyard/host';
import { find } from './find.ts';
import { CASE_NOTE } from './skipped.ts';
import type { Walker } from './walker.ts';

/** The longest that a search which found nothing spends on finding out why. */
const MAX_HINT_MS = 1000;

/** Lets `look` add hints until its signal says that time is up. Then `ifLate` is added. */
export async function inSpareTime(
  signal: AbortSignal,
  ifLate: string,
  look: (hints: string[], signal: AbortSignal) => Promise<void>,
): Promise<string[]> {
  const hints: string[] = [];
  const deadline = AbortSignal.timeout(MAX_HINT_MS);
  try {
    await look(hints, AbortSignal.any([signal, deadline]));
  } catch (error) {
    if (!deadline.aborted) throw error;
    hints.push(ifLate);
  }
  return hints;
}

/** After a walk in which no name matched, looks for one in another letter case, or an ignored one. */
export async function whyNoNames(
  walked: Walker,
  globs: string[],
  hints: string[],
  signal: AbortSignal,
): Promise<void> {
  const root = walked.start.path;
  const firstIn = async (walker: Walker, ignoreCase: boolean): Promise<string | undefined> => {
    let first: string | undefined;
    await find(walker, globMatcher(globs, { root, ignoreCase }), signal, (path) => {
      first = path;
      return false;
    });
    return first;
  };
  const isExact = globMatcher(globs, { root });
  const otherCase = await firstIn(walked.again(), true);
  if (otherCase) {
    if (!isExact(walked.fromStart(otherCase)))
      hints.push(`${CASE_NOTE} ${otherCase} differs only in case.`);
    return;
  }
  const ignored =
    walked.skipped.ignored.length > 0 &&
    (await firstIn(walked.again({ includeIgnored: true }), false));
  if (ignored) hints.push(`With includeIgnored=true there are matches, such as ${ignored}.`);
}
