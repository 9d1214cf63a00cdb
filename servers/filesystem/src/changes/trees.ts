import { lstatSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { hasEscapes, namesIn, onDisk, Pacer } from '@toolyard/host';
import { type Confinement, ToolError } from '@toolyard/kit';

/** Calls `visit` for a path and all below it, in name order, but for what it says to `skip`. Links are not followed. */
export async function visitTree(
  root: string,
  signal: AbortSignal,
  visit: (relative: string, stats: Stats) => unknown,
): Promise<void> {
  const pacer = new Pacer(signal);
  const waiting = [''];
  for (let relative = waiting.pop(); relative !== undefined; relative = waiting.pop()) {
    const path = join(root, relative);
    const stats = lstatSync(onDisk(path));
    const verdict = await visit(relative, stats);
    if (pacer.isDue) await pacer.pause();
    if (!stats.isDirectory() || verdict === 'skip') continue;
    for (const name of inDigestOrder(namesIn(path)).reverse()) waiting.push(join(relative, name));
  }
}

/** Stored digests depend on this order, which is that of the names without escapes. */
function inDigestOrder(names: string[]): string[] {
  if (!names.some(hasEscapes)) return names.sort();
  return names
    .map((name) => ({ name, key: `${onDisk(name)}\0${name}` }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ name }) => name);
}

/**
 * Checks that all in a tree may be written at each of `places`, and returns its size. Otherwise a
 * blocked file could be reached by moving or deleting the folder around it.
 */
export async function surveyTree(
  root: string,
  places: string[],
  { confinement, signal }: { confinement: Confinement; signal: AbortSignal },
  onLink?: (relative: string) => void,
): Promise<number> {
  let bytes = 0;
  await visitTree(root, signal, (relative, stats) => {
    if (stats.isFile()) bytes += stats.size;
    if (stats.isSymbolicLink()) onLink?.(relative);
    for (const place of places) {
      const path = join(place, relative);
      const refusal = confinement.refusal(path, 'write');
      if (refusal)
        throw new ToolError(`Access denied: this would change ${path}, which ${refusal}.`);
    }
  });
  return bytes;
}
