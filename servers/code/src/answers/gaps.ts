import { clip, notice, plural } from '@toolyard/kit';
import type { Reading } from '../project/reading.ts';

const MAX_NAMED = 5;
const MAX_NAME_LENGTH = 120;
/** Prose and data hold no code, so a name in them is no gap. */
const PROSE = /(?<!CMakeLists)\.(md|rst|txt|json|map|lock)$/i;
const MARKUP = /\.(mdx|html?|ya?ml)$/i;

/** The closing remark on what an answer does not cover. */
export function gapsOf(reading: Reading): string {
  const { snapshot, unparsed, broken, hasSearched, isEmpty } = reading;
  const { gaps, blocked, hasIgnored } = snapshot.walk;
  const byReason = new Map<string, string[]>();
  for (const [path, reason] of new Map([...unparsed, ...(hasSearched ? gaps : [])])) {
    if (PROSE.test(path) && hasSearched && unparsed.has(path)) continue;
    const paths = byReason.get(reason) ?? [];
    paths.push(snapshot.show(path));
    byReason.set(reason, paths);
  }
  const notes = [...byReason].map(
    ([reason, paths]) => `Not searched (${reason}): ${someOf(paths)}.`,
  );
  if (broken.size > 0) {
    const places = [...broken].map(([path, line]) => `${snapshot.show(path)}:${line}`);
    notes.push(`Syntax errors may hide something in ${someOf(places)}.`);
  }
  for (const [what, places] of reading.leads) notes.push(`${what}: ${someOf([...places])}.`);
  notes.push(...reading.blindSpots);
  if (hasSearched && blocked > 0) {
    notes.push(
      `Left out ${plural(blocked, 'entry', 'entries')} that the server blocks (--allow-credentials, --deny).`,
    );
  }
  if (hasSearched && isEmpty && hasIgnored) notes.push('What .gitignore ignores is not searched.');
  return notes.length > 0 ? notice(notes.join(' ')) : '';
}

/** Markup comes last, so that it does not crowd out code. */
export function someOf(paths: string[]): string {
  const sorted = paths.toSorted(
    (a, b) => Number(MARKUP.test(a)) - Number(MARKUP.test(b)) || a.localeCompare(b, 'en'),
  );
  const named = sorted.slice(0, MAX_NAMED).map((path) => clip(path, MAX_NAME_LENGTH));
  return (
    named.join(', ') + (paths.length > MAX_NAMED ? ` and ${paths.length - MAX_NAMED} more` : '')
  );
}
