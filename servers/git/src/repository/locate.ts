import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** How far below a named folder to look for repositories. */
const MAX_DEPTH = 2;

/** The top of a working tree, or a bare repository. */
export function isRepository(folder: string): boolean {
  if (existsSync(join(folder, '.git'))) return true;
  return (
    basename(folder) !== '.git' &&
    ['HEAD', 'objects', 'config'].every((name) => existsSync(join(folder, name)))
  );
}

export function repositoryAround(path: string): string | undefined {
  if (isRepository(path)) return path;
  return dirname(path) === path ? undefined : repositoryAround(dirname(path));
}

export function repositoriesIn(folder: string, depth = MAX_DEPTH): string[] {
  if (isRepository(folder)) return [folder];
  if (depth === 0) return [];
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name))
      .flatMap(({ name }) => repositoriesIn(join(folder, name), depth - 1));
  } catch {
    return [];
  }
}
