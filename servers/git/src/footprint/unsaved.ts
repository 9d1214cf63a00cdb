import type { Repository } from '../repository/repository.ts';
import { entriesOf } from '../state/index-format.ts';
import { contentOf, type Values } from '../state/values.ts';
import { fileStateOf, type WorkingTree } from '../state/working-tree.ts';

const CONFLICT_MARKER = /^([<|=>])\1{6,}( |$)/;

/** The ids that git would give these files' content, after its filters. Nothing is stored. */
export async function filteredIds(repository: Repository, paths: string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  const escaped = (character: string): string =>
    `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`;
  const input = paths.map((path) => `"${path.replace(/["\\\r\n]/g, escaped)}"\n`).join('');
  return repository.read(['hash-object', '--stdin-paths'], { input, encoding: 'latin1' });
}

/** The files whose content the index lacks. It reads them, so no flag or file time can hide an edit. */
export async function unsavedAmong(
  repository: Repository,
  paths: string[],
  { files, index }: { files: Values; index: Values },
): Promise<string[]> {
  const isIndexed = (path: string, id: string | undefined): boolean =>
    entriesOf(index.get(path)).some((entry) => entry.id === id);
  const stateOf = (path: string): ReturnType<typeof fileStateOf> =>
    fileStateOf(files.get(path) ?? '');
  const differing = paths.filter((path) => files.has(path) && !isIndexed(path, stateOf(path).id));
  // Line endings and filters make a file differ from its blob, though nobody edited it.
  const doubtful = differing.filter((path) => index.has(path) && stateOf(path).kind === 'file');
  const ids = await filteredIds(repository, doubtful);
  const same = new Set(doubtful.filter((path, position) => isIndexed(path, ids[position])));
  return differing.filter((path) => !same.has(path));
}

/** Whether a conflicted file has no line of its own: each is a marker, or is from one of the sides. */
export async function isOnlyConflict(
  repository: Repository,
  tree: WorkingTree,
  path: string,
  indexValue: string | undefined,
): Promise<boolean> {
  const sides = entriesOf(indexValue).filter(({ stage }) => stage !== '0');
  if (sides.length === 0 || !tree.statsOf(path)?.isFile()) return false;
  const linesOf = (bytes?: Buffer): string[] => bytes?.toString('latin1').split(/\r?\n/) ?? [];
  const contents = await Promise.all(
    sides.map(({ id }) => repository.readBytes(['cat-file', 'blob', id])),
  );
  const known = new Set(['', ...contents.flatMap(linesOf)]);
  return linesOf(contentOf(tree.diskPathOf(path))).every(
    (line) => known.has(line) || CONFLICT_MARKER.test(line),
  );
}
