import { headOf } from '@toolyard/host';
import type { ConfinedPath } from '@toolyard/kit';
import type { Context } from '../context.ts';
import type { Query, Start } from './query.ts';
import { Scope } from './scope.ts';

/** A byte that continues no character, or one that starts a character and is not continued. */
const NOT_UTF8 = String.raw`(?-u)(?:^|[\x00-\x7f])[\x80-\xbf]|[\xc0-\xff](?:[^\x80-\xbf]|$)`;

/** The text files in which a pattern that is not ASCII may be missed, since they are not UTF-8. */
export async function inOtherEncodings(
  start: Start,
  { pattern, encoding, globs, includeIgnored }: Query,
  { confinement, signal }: Context,
): Promise<string[]> {
  if (encoding || !/[^\0-\x7f]/.test(pattern)) return [];
  const query = { pattern: NOT_UTF8, countOnly: true, globs, includeIgnored };
  const paths: string[] = [];
  await new Scope(start, query, confinement).search(signal, ({ path }) => paths.push(path) > 0, [
    '--max-count=1',
  ]);
  return paths.filter((path) => !headOf(path as ConfinedPath).includes(0)).sort();
}
