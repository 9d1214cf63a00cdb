import { readBlobs } from '../git/objects.ts';
import type { Repository } from '../repository/repository.ts';
import { entriesOf } from '../state/index-format.ts';
import { INCOMING } from '../state/operation.ts';
import { contentOf, type Values } from '../state/values.ts';
import { fileStateOf, type WorkingTree } from '../state/working-tree.ts';

const CONFLICT_MARKER = /^([<|=>])\1{6,}( |$)/;

/** The ids that git would give these files' content, after its filters. Nothing is stored. */
async function filteredIds(repository: Repository, paths: string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  const escaped = (character: string): string =>
    `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`;
  const input = paths.map((path) => `"${path.replace(/["\\\r\n]/g, escaped)}"\n`).join('');
  return repository.read(['hash-object', '--stdin-paths'], { input, encoding: 'latin1' });
}

/** The files whose content is in none of git's objects. */
export async function unknownToGit(repository: Repository, paths: string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  const input = `${(await filteredIds(repository, paths)).join('\n')}\n`;
  const answers = await repository.read(['cat-file', '--batch-check'], { input });
  return paths.filter((_, position) => answers[position]?.endsWith(' missing'));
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
  const versions = await readBlobs(
    repository,
    sides.map(({ id }) => id),
  );
  return isMadeOf(contentOf(tree.diskPathOf(path))?.toString('latin1') ?? '', versions);
}

/** Whether the staged version has a line that neither HEAD has, nor the commit that is coming in. */
export async function isOnlyStaged(repository: Repository, path: string): Promise<boolean> {
  const [[staged], versions] = await Promise.all([
    readBlobs(repository, [`:0:${path}`]),
    readBlobs(
      repository,
      ['HEAD', ...INCOMING].map((commit) => `${commit}:${path}`),
    ),
  ]);
  return staged !== undefined && !isMadeOf(staged, versions);
}

function isMadeOf(content: string, versions: string[]): boolean {
  const linesOf = (text: string): string[] => text.split(/\r?\n/);
  const known = new Set(['', ...versions.flatMap(linesOf)]);
  return linesOf(content).every((line) => known.has(line) || CONFLICT_MARKER.test(line));
}
