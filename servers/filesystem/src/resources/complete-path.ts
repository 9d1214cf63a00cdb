import { pathToFileURL } from 'node:url';
import { explain } from '@toolyard/host';
import type { Confinement } from '@toolyard/kit';
import { listFolder } from '../walk/list.ts';

/** What follows `file:///` in a path's URI. Only what would change the URI's meaning is escaped. */
function variableOf(path: string, isFolder: boolean): string {
  const readable = decodeURIComponent(pathToFileURL(path).pathname.slice(1));
  return readable.replace(/[%?#\\]/g, encodeURIComponent) + (isFolder && readable ? '/' : '');
}

/** Completes towards the allowed folders, and then inside them, one name at a time. */
export function completePath(typed: string, confinement: Confinement): string[] {
  const wanted = typed.replace(/^\//, '');
  const folderPart = wanted.slice(0, wanted.lastIndexOf('/') + 1);
  const namePart = wanted.slice(folderPart.length).toLowerCase();
  const roots = confinement.folders
    .map(({ path }) => variableOf(path, true))
    .filter((root) => root.startsWith(wanted) && root !== wanted);
  if (roots.length > 0) return roots;

  // People also type a path from the first folder, as the tools take it.
  for (const folder of [`file:///${folderPart}`, folderPart]) {
    try {
      return listFolder(confinement.resolve(folder, 'read'), confinement)
        .entries.filter(({ name }) => name.toLowerCase().startsWith(namePart))
        .map(({ path, isDirectory }) => variableOf(path, isDirectory));
    } catch (error) {
      if (!explain(error)) throw error;
    }
  }
  return [];
}
