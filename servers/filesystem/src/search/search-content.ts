import { statSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { assertRegular, headOf, isWithin, onDisk } from '@toolyard/host';
import { type ConfinedPath, Pager } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { DocumentSearch } from './documents.ts';
import { idleGlobs } from './idle-globs.ts';
import { inOtherEncodings } from './other-encodings.ts';
import type { Query } from './query.ts';
import { inPathOrder, type Row } from './rows.ts';
import { Scope } from './scope.ts';
import { type Survey, survey } from './survey.ts';
import { whyNoLines } from './why-no-lines.ts';

/**
 * Pages need a fixed order, but ripgrep gives one only on a single thread. So it runs on all, and
 * we sort. Only a flood of more than this many pages is searched again in order, and that second
 * search stops at the end of its page.
 */
const PAGES_TO_SORT = 10;
/** Each takes a run of ripgrep. Any more are named in a notice. */
const MAX_FILES_SEARCHED_AGAIN = 20;
/** A longer walk would outlast ripgrep. Only a search that finds nothing takes one. */
const MAX_ENTRIES_SURVEYED = 100;

/** The paths of matches are relative to `base`, where they lie inside it. */
export async function searchContent(
  path: ConfinedPath,
  query: Query,
  context: Context,
  base?: string,
): Promise<string> {
  const { confinement, budget, signal } = context;
  const stats = statSync(onDisk(path));
  const start = { path, isFolder: stats.isDirectory() };
  // ripgrep would wait on a pipe.
  if (!start.isFolder) assertRegular(path, stats);
  const scope = new Scope(start, query, confinement);
  const binary: string[] = [];

  const unit = query.countOnly ? 'files' : 'lines';
  const pager = new Pager({ budget, offset: query.offset, unit });
  let heading: string | undefined;
  let hasRoom = true;
  const show = ({ path, text }: Row): boolean => {
    if (text === undefined) return binary.push(path) > 0;
    const line = path === heading && pager.hasBegun ? text : `${nameOf(path, base)}\n${text}`;
    heading = path;
    hasRoom = pager.add(query.countOnly ? `${nameOf(path, base)}:${text}` : line);
    return hasRoom;
  };

  let rows: Row[] = [];
  let room = PAGES_TO_SORT * budget;
  const collect = (row: Row): boolean => {
    rows.push(row);
    room -= (row.text?.length ?? 0) + (query.countOnly ? row.path.length : 0);
    return room > 0;
  };
  let [unreadable, surveyed] = await Promise.all([
    scope.search(signal, collect),
    // Starts once ripgrep is running.
    setImmediate().then(() => survey(start, query, context, MAX_ENTRIES_SURVEYED)),
  ]);
  const isFlood = room <= 0;
  if (isFlood) unreadable = await scope.search(signal, show, ['--sort=path']);
  else {
    for (const log of textWithNuls(rows)) {
      const others = rows.filter((row) => row.path !== log);
      const before = rows;
      rows = [];
      await new Scope({ path: log, isFolder: false }, query, confinement).search(signal, collect);
      rows = room > 0 ? others.concat(rows) : before;
    }
    inPathOrder(rows).every(show);
  }

  // Documents come last, so a full page need not wait for them to be read.
  const documents = await DocumentSearch.open(hasRoom ? scope.documents : [], context);
  await documents.search(query, show);
  const runOn = await documents.acrossPages(query);
  const notUtf8 = await inOtherEncodings(start, query, context);

  const isEmpty = rows.length === 0 && heading === undefined;
  const surveyAll = async (deadline: AbortSignal): Promise<Survey> => {
    if (surveyed.skipped.isPartial)
      surveyed = await survey(start, query, { confinement, signal: deadline });
    return surveyed;
  };
  const hints =
    isEmpty && !runOn ? await whyNoLines(start, query, surveyAll, documents, context) : [];
  const { skipped, files } = surveyed;
  skipped.hints = runOn ? [runOn] : hints;
  skipped.unreadable = unreadable;
  skipped.binary = binary;
  skipped.documents = documents.gaps;
  skipped.otherEncoding.push(...notUtf8);
  skipped.mayIgnoreMore = skipped.isPartial && scope.rules !== undefined;
  // Where the globs match no file at all, a hint has said it.
  if (!isEmpty || files.length > 0 || skipped.isPartial) {
    skipped.otherCase = [...scope.otherCase].sort();
    if (start.isFolder) skipped.hints.push(...idleGlobs(path, query.globs, confinement));
  }
  const noMatches = runOn ? 'No matches within a page' : skipped.noMatches;
  const ifEmpty = isEmpty ? noMatches : 'No lines to show';
  return pager.text({ ifEmpty, footer: skipped.describe() });
}

function nameOf(path: string, base: string | undefined): string {
  if (base === undefined || !isWithin(base, path)) return path;
  const name = relative(base, path);
  // Given back to a tool, it would start at the home folder.
  return name.startsWith('~') ? `.${sep}${name}` : name;
}

/** Binary formats are full of these, beside their NULs. */
const isOddControl = (byte: number): boolean => byte > 0 && byte < 0x07;

/** The files whose lines were held back, and that begin as text. A crash leaves such logs. */
function textWithNuls(rows: Row[]): ConfinedPath[] {
  return inPathOrder(rows.filter(({ text }) => text === undefined))
    .map(({ path }) => path as ConfinedPath)
    .filter((path) => !headOf(path).some(isOddControl))
    .slice(0, MAX_FILES_SEARCHED_AGAIN);
}
