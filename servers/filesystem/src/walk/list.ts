import { statSync } from 'node:fs';
import { entriesIn, onDisk } from '@toolyard/host';
import type { ConfinedPath, Confinement } from '@toolyard/kit';
import { someOf } from '../some-of.ts';
import { Skipped } from './skipped.ts';

const MAX_NAMED_LINKS = 10;

export interface Entry {
  name: string;
  path: ConfinedPath;
  isDirectory: boolean;
  isLink: boolean;
}

/** The entries of one folder in name order, and a notice about links and what is blocked. */
export function listFolder(
  folder: ConfinedPath,
  confinement: Confinement,
): { entries: Entry[]; footer: string } {
  const skipped = new Skipped();
  const entries: Entry[] = [];
  for (const entry of entriesIn(folder)) {
    const { name } = entry;
    const path = confinement.child(folder, name);
    if (!path) skipped.blocked++;
    else
      entries.push({
        name,
        path,
        isDirectory: entry.isDirectory(),
        isLink: entry.isSymbolicLink(),
      });
  }
  const links = entries.filter(({ isLink }) => isLink).map(({ name }) => name);
  if (links.length > 0)
    skipped.hints.push(`Symbolic links, which take no space: ${someOf(links, MAX_NAMED_LINKS)}.`);
  return { entries, footer: skipped.describe() };
}

export function entryLabel({ name, isDirectory }: Entry, width = 0): string {
  return `${isDirectory ? '[DIR]' : '[FILE]'} ${name.padEnd(width)}`;
}

/** 0 for a link that leads nowhere or to a place that is closed. */
export function sizeOf({ path, isLink }: Entry, confinement: Confinement): number {
  try {
    return statSync(onDisk(isLink ? confinement.resolve(path, 'read') : path)).size;
  } catch {
    return 0;
  }
}
