import { formatOfName, isPackedDocument } from '@toolyard/documents/names';
import { headOf, Pacer } from '@toolyard/host';
import { type ConfinedPath, plural } from '@toolyard/kit';
import { somePaths } from '../walk/skipped.ts';
import { isSearchedAsDocument } from './document-names.ts';

/** For a search that found nothing: the files whose text, as a reader sees it, was not searched. */
export async function hintAtHiddenDocuments(
  files: ConfinedPath[],
  hints: string[],
  signal: AbortSignal,
): Promise<void> {
  const searchedRaw = files.filter((path) => !isSearchedAsDocument(path));
  const sources = searchedRaw.filter((path) => formatOfName(path));
  if (sources.length > 0) {
    hints.push(
      `${plural(sources.length, 'HTML or notebook file')} searched as source; read_document with find looks in the text.`,
    );
  }
  const pacer = new Pacer(signal);
  const misnamed: string[] = [];
  for (const path of searchedRaw) {
    if (pacer.isDue) await pacer.pause();
    if (isPackedDocument(headOf(path))) misnamed.push(path);
  }
  if (misnamed.length > 0)
    hints.push(
      `Documents or archives under other names are searched only when given as path: ${somePaths(misnamed)}.`,
    );
}
