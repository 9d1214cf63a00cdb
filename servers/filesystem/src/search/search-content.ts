import { statSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { assertRegular, headOf, isWithin, onDisk } from '@toolyard/host';
import { type ConfinedPath, Pager } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { Skipped } from '../walk/skipped.ts';
import { DocumentSearch } from './documents.ts';
import { inOtherEncodings } from './other-encodings.ts';
import type { Query } from './query.ts';
import { inPathOrder, type Row } from './rows.ts';
import { Scope } from './scope.ts';
import { whyNoLines } from './why-no-lines.ts';

/**
 * Pages need a fixed order, but ripgrep gives one only on a single thread. So it runs on all, and
 * we sort. Only a flood of more than this many pages is searched again in order, and that second
 * search stops at the end of its page.
 */
const PAGES_TO_SORT = 10;
/** Each takes a run of ripgrep. Any more are named in a notice. */
const MAX_FILES_SEARCHED_AGAIN = 20;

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
  const skipped = new Skipped();
  skipped.ignored = scope.rules !== undefined;

  const unit = query.countOnly ? 'files' : 'lines';
  const pager = new Pager({ budget, offset: query.offset, unit });
  let heading: string | undefined;
  let hasRoom = true;
  const show = ({ path, text }: Row): boolean => {
    if (text === undefined) return skipped.binary.push(path) > 0;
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
  skipped.unreadable = await scope.search(signal, collect);
  const isFlood = room <= 0;
  if (isFlood) skipped.unreadable = await scope.search(signal, show, ['--sort=path']);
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
  skipped.documents = documents.gaps;
  skipped.otherEncoding = await inOtherEncodings(start, query, context);

  const isEmpty = rows.length === 0 && heading === undefined;
  if (isEmpty) skipped.hints = await whyNoLines(start, query, skipped, documents, context);
  const ifEmpty = isEmpty ? skipped.noMatches : 'No lines to show';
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
