import { isPackedDocument } from '@toolyard/documents/names';
import { type FolderEntry, globMatcher, headOf } from '@toolyard/host';
import type { ConfinedPath, Confinement } from '@toolyard/kit';
import { find } from '../walk/find.ts';
import { Skipped } from '../walk/skipped.ts';
import { Walker } from '../walk/walker.ts';
import { isSearchedAsDocument } from './document-names.ts';
import { splitGlobs } from './globs.ts';
import { hiddenKindOf } from './hidden-kind.ts';
import type { Query, Start } from './query.ts';

export interface Survey {
  /** The files that the query covers, as far as the walk came. */
  files: ConfinedPath[];
  skipped: Skipped;
  /** Absent if a single file is searched. */
  walker?: Walker;
}

/** Finds what ripgrep passes over without a word, in at most `maxEntries` files and folders. */
export async function survey(
  start: Start,
  query: Query,
  { confinement, signal }: { confinement: Confinement; signal: AbortSignal },
  maxEntries = Infinity,
): Promise<Survey> {
  const files: ConfinedPath[] = [];
  if (!start.isFolder) {
    const skipped = new Skipped();
    if (isPackedDocument(headOf(start.path))) return { files, skipped };
    noteIfUnsearchable(start.path, query, skipped);
    return { files: [start.path], skipped };
  }
  const { wanted, excluded } = splitGlobs(query.globs);
  const options = { excludePatterns: excluded, includeIgnored: query.includeIgnored };
  const walker = new Walker(start.path, options, confinement);
  const { skipped } = walker;
  const isWanted = wanted.length > 0 ? globMatcher(wanted, { root: start.path }) : () => true;
  let entries = 0;
  // Past the limit any entry will do, since only one that is taken can end the walk.
  const isTaken = (path: string, entry: FolderEntry): boolean =>
    ++entries > maxEntries || (entry.isFile() && isWanted(path));
  await find(walker, isTaken, signal, (path) => {
    skipped.isPartial = entries > maxEntries;
    if (skipped.isPartial) return false;
    noteIfUnsearchable(path, query, skipped);
    return files.push(path) > 0;
  });
  skipped.links = walker.links;
  return { files, skipped, walker };
}

function noteIfUnsearchable(path: ConfinedPath, { encoding }: Query, skipped: Skipped): void {
  if (isSearchedAsDocument(path)) return;
  const kind = hiddenKindOf(path);
  if (kind && !(encoding && kind === 'otherEncoding')) skipped[kind].push(path);
}
