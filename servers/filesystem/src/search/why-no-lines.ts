import { formatOfName } from '@toolyard/documents/names';
import { headOf } from '@toolyard/host';
import { type ConfinedPath, plural } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { inSpareTime, whyNoNames } from '../walk/near-misses.ts';
import { CASE_NOTE } from '../walk/skipped.ts';
import { isSearchedAsDocument } from './document-names.ts';
import type { DocumentSearch } from './documents.ts';
import { escapeRegex } from './forgiving-pattern.ts';
import { splitGlobs } from './globs.ts';
import type { Query, Start } from './query.ts';
import { Scope } from './scope.ts';
import type { Survey } from './survey.ts';

/** Hints for a search that found no line. */
export function whyNoLines(
  start: Start,
  query: Query,
  surveyAll: (signal: AbortSignal) => Promise<Survey>,
  documents: DocumentSearch,
  context: Context,
): Promise<string[]> {
  const { confinement } = context;
  return inSpareTime(context.signal, CASE_NOTE, async (hints, signal) => {
    if (documents.hasPageBreaks && /\S \S/.test(query.pattern))
      hints.push("A PDF's page break or footnote can split a phrase, so try fewer words.");
    if (!query.literal && /\w\\\|\w/.test(query.pattern))
      hints.push('For "or", write | with no backslash.');
    if (documents.withPictures > 0)
      hints.push(
        `Text in pictures is not read, and ${plural(documents.withPictures, 'document has', 'documents have')} some.`,
      );
    const { files, skipped, walker } = await surveyAll(signal);
    const { wanted } = splitGlobs(query.globs);
    if (walker && files.length === 0 && wanted.length > 0) {
      hints.push('No file matches the globs. For all in a folder, write FOLDER/**.');
      const anchored = wanted.find((glob) => /^\w[^/]*\/./.test(glob));
      if (anchored)
        hints.push(`A glob with a slash starts at path. For any depth, write **/${anchored}.`);
      return whyNoNames(walker, wanted, hints, signal);
    }
    const sources = files.filter((path) => !isSearchedAsDocument(path) && formatOfName(path));
    if (sources.length > 0)
      hints.push(
        `${plural(sources.length, 'HTML or notebook file')} searched as source; read_document with find looks in the text.`,
      );

    const firstWith = async (change: Partial<Query>): Promise<string | undefined> => {
      let first: string | undefined;
      const scope = new Scope(start, { ...query, ...change, countOnly: true }, confinement);
      const take = ({ path }: { path: string }): boolean => {
        // Any bytes can be read as UTF-16, but real UTF-16 has NULs.
        if (change.encoding && !headOf(path as ConfinedPath).includes(0)) return true;
        first = path;
        return false;
      };
      await scope.search(signal, take, ['--max-count=1', '--glob=!.git']);
      if (!first && (change.ignoreCase || change.literal))
        await documents.search({ ...query, ...change }, take);
      return first;
    };
    const changes: Partial<Query>[] = [
      ...(query.literal || escapeRegex(query.pattern) === query.pattern ? [] : [{ literal: true }]),
      ...(query.ignoreCase ? [] : [{ ignoreCase: true }]),
      ...(skipped.ignored.length > 0 ? [{ includeIgnored: true }] : []),
      // UTF-16 as Windows programs write it, at times with no byte order mark.
      ...(query.encoding ? [] : [{ encoding: 'utf-16le' }]),
    ];
    for (const change of changes) {
      const path = await firstWith(change);
      if (!path) continue;
      hints.push(`With ${Object.entries(change)[0]?.join('=')} there are matches, as in ${path}.`);
      break;
    }
  });
}
