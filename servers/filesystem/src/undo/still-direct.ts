import { ChangedSince } from '@toolyard/history';
import type { ConfinedPath, Confinement } from '@toolyard/kit';

/** A folder on the way may since have been replaced by a link to somewhere else. */
export function stillDirect(path: string, confinement: Confinement): ConfinedPath {
  const entry = confinement.resolveEntry(path, 'write');
  if (entry.toLowerCase() === path.toLowerCase()) return entry;
  throw new ChangedSince(`${path} has changed since, and now leads elsewhere`);
}
