import { formatSize, globMatcher, statsOf } from '@toolyard/host';
import { type ConfinedPath, notice, Pager, plural } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { find } from './find.ts';
import { inSpareTime, whyNoNames } from './near-misses.ts';
import { type Criteria, Ranking } from './ranking.ts';
import { CASE_NOTE } from './skipped.ts';
import { Walker, type WalkOptions } from './walker.ts';

interface NameQuery extends WalkOptions, Criteria {
  pattern: string;
  offset?: number | undefined;
  limit?: number | undefined;
}

export async function searchNames(
  root: ConfinedPath,
  {
    pattern,
    offset = 1,
    limit = Infinity,
    excludePatterns,
    includeIgnored,
    ...criteria
  }: NameQuery,
  { confinement, budget, signal }: Context,
): Promise<string> {
  const ranking = Ranking.of(criteria);
  const walker = new Walker(root, { excludePatterns, includeIgnored }, confinement);
  const pager = new Pager({ budget, offset, unit: 'matches' });
  let count = 0;
  let footer = '';
  const show = (line: string): boolean => {
    if (++count < offset + limit) return pager.add(line);
    footer = notice(`More match. Go on with offset=${count}.`);
    return false;
  };

  const isMatch = globMatcher([pattern], { root });
  const inAnyCase = globMatcher([pattern], { root, ignoreCase: true });
  const isNearMatch = (path: string): boolean => inAnyCase(path) || isMatch(path);
  const otherCase: string[] = [];
  await find(walker, isNearMatch, signal, (path, entry) => {
    if (!isMatch(walker.fromStart(path))) return otherCase.push(path) > 0;
    if (!ranking) return show(path);
    const stats = entry.isFile() && statsOf(path);
    if (stats) ranking.offer(path, stats);
    return true;
  });
  const { skipped } = walker;
  if (ranking) {
    for (const line of ranking.lines()) if (!show(line)) break;
    const { files, bytes } = ranking.total;
    const share = files < ranking.offered ? `, of ${ranking.offered} with such a name` : '';
    skipped.hints.push(`In all ${plural(files, 'file')} and ${formatSize(bytes)}${share}.`);
    skipped.links = walker.links;
  }
  if (count === 0 && !ranking?.offered) await explainNoMatch(walker, pattern, signal);
  else skipped.otherCase = otherCase;
  return pager.text({ ifEmpty: skipped.noMatches, footer: footer + skipped.describe() });
}

async function explainNoMatch(walker: Walker, pattern: string, signal: AbortSignal): Promise<void> {
  walker.skipped.links = walker.links;
  walker.skipped.hints = await inSpareTime(signal, CASE_NOTE, (hints, deadline) => {
    if (/^[\p{L}\p{N}_-]+$/u.test(pattern))
      hints.push(`A pattern matches a whole name. For a part of one, use *${pattern}* instead.`);
    return whyNoNames(walker, [pattern], hints, deadline);
  });
}
