import { entriesIn, explain, fixedNamesOf, globMatcher } from '@toolyard/host';
import type { ConfinedPath, Confinement } from '@toolyard/kit';
import { somePaths } from '../walk/skipped.ts';
import { splitGlobs } from './globs.ts';

/**
 * Sentences about the globs that can match no file below `root`. Beside one that works, such a
 * glob would go unnoticed, and an exclusion would spare nothing. This takes no walk.
 */
export function idleGlobs(
  root: ConfinedPath,
  globs: string[] | undefined,
  confinement: Confinement,
): string[] {
  const { wanted, excluded } = splitGlobs(globs);
  const lookUp = (glob: string): Found => whatIsAt(root, fixedNamesOf(glob, root), confinement);
  const isMissing = (glob: string): boolean => lookUp(glob) === 'nothing';
  const missing = [...wanted.filter(isMissing), ...excluded.filter(isMissing).map((g) => `!${g}`)];
  const folders = wanted.filter(
    (glob) =>
      !/[*?]/.test(glob) &&
      lookUp(glob) === 'folder' &&
      globMatcher([glob], { root })(fixedNamesOf(glob, root).join('/')),
  );
  return [
    missing[0] &&
      `Nothing matches ${somePaths(missing)}: a glob with a slash starts at path, unless it starts with **/.`,
    folders[0] && `No file matches ${somePaths(folders)}. For all in a folder, write FOLDER/**.`,
  ].filter((sentence) => sentence !== undefined);
}

type Found = 'nothing' | 'folder' | 'other';

function whatIsAt(root: ConfinedPath, names: string[], confinement: Confinement): Found {
  let folder = root;
  try {
    for (const name of names) {
      // Whether something blocked exists is not told.
      if (!confinement.child(folder, name)) return 'other';
      const entry = entriesIn(folder).find((each) => each.name.normalize() === name.normalize());
      if (!entry) return 'nothing';
      const path = entry.isDirectory() && confinement.child(folder, entry.name);
      if (!path) return 'other';
      folder = path;
    }
  } catch (error) {
    if (!explain(error)) throw error;
    return 'other';
  }
  return names.length > 0 ? 'folder' : 'other';
}
