import { isPackedDocument } from '@toolyard/documents/names';
import { type FolderEntry, globMatcher, headOf } from '@toolyard/host';
import { type ConfinedPath, plural } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { find } from '../walk/find.ts';
import { CASE_NOTE, inSpareTime, whyNoNames } from '../walk/near-misses.ts';
import type { Skipped } from '../walk/skipped.ts';
import { Walker } from '../walk/walker.ts';
import type { DocumentSearch } from './documents.ts';
import { splitGlobs } from './globs.ts';
import { hintAtHiddenDocuments } from './hidden-documents.ts';
import type { Query, Start } from './query.ts';
import { Scope } from './scope.ts';

/** Hints for a search that found no line. Also records in `skipped` what was not searched. */
export function whyNoLines(
  start: Start,
  query: Query,
  skipped: Skipped,
  documents: DocumentSearch,
  context: Context,
): Promise<string[]> {
  const { confinement } = context;
  return inSpareTime(
    context.signal,
    `${CASE_NOTE} Links, blocked files and misnamed documents are not searched.`,
    async (hints, signal) => {
      if (documents.hasPageBreaks && /\S \S/.test(query.pattern))
        hints.push("A PDF's page break or footnote can split a phrase, so try fewer words.");
      if (documents.withPictures > 0)
        hints.push(
          `Text in pictures is not read, and ${plural(documents.withPictures, 'document has', 'documents have')} some.`,
        );
      const files = start.isFolder || isPackedDocument(headOf(start.path)) ? [] : [start.path];
      let hasIgnored = false;
      if (start.isFolder) {
        const { wanted, excluded } = splitGlobs(query.globs);
        const options = { excludePatterns: excluded, includeIgnored: query.includeIgnored };
        const walker = new Walker(start.path, options, confinement);
        const isWanted = globMatcher(wanted.length > 0 ? wanted : ['*'], { root: start.path });
        const isSearched = (path: string, entry: FolderEntry): boolean =>
          entry.isFile() && isWanted(path);
        await find(walker, isSearched, signal, (path) => files.push(path) > 0);
        skipped.blocked = walker.skipped.blocked;
        skipped.links = walker.links;
        hasIgnored = walker.skipped.ignored;
        if (files.length === 0 && wanted.length > 0) {
          hints.push('No file matches the globs. For all in a folder, write FOLDER/**.');
          return whyNoNames(walker, wanted, hints, signal);
        }
      }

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
        if (!first && change.ignoreCase) await documents.search({ ...query, ...change }, take);
        return first;
      };
      const changes: Partial<Query>[] = [
        ...(query.ignoreCase ? [] : [{ ignoreCase: true }]),
        ...(hasIgnored ? [{ includeIgnored: true }] : []),
        // UTF-16 as Windows programs write it, at times with no byte order mark.
        ...(query.encoding ? [] : [{ encoding: 'utf-16le' }]),
      ];
      for (const change of changes) {
        const path = await firstWith(change);
        if (!path) continue;
        hints.push(
          `With ${Object.entries(change)[0]?.join('=')} there are matches, as in ${path}.`,
        );
        break;
      }
      await hintAtHiddenDocuments(files, hints, signal);
    },
  );
}
