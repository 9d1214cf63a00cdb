import { ChangedSince } from '@toolyard/history';
import type { ConfinedPath, Confinement } from '@toolyard/kit';

/** The entry at a path, unless a folder on the way has been replaced by a link to somewhere else. */
export function directEntry(path: string, confinement: Confinement): ConfinedPath | undefined {
  const entry = confinement.resolveEntry(path, 'write');
  return entry.toLowerCase() === path.toLowerCase() ? entry : undefined;
}

export function stillDirect(path: string, confinement: Confinement): ConfinedPath {
  const entry = directEntry(path, confinement);
  if (entry) return entry;
  throw new ChangedSince(`${path} has changed since, and now leads elsewhere`);
}
