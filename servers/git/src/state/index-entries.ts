import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { removeTree, ToolError } from '@toolyard/host';
import { RAW_NAMES } from '../git/bytes.ts';
import type { Repository } from '../repository/repository.ts';
import { entriesOf, type IndexEntry, parseIndex } from './index-format.ts';
import { algorithmOf } from './object-ids.ts';
import { type Change, contentOf, type Values } from './values.ts';
import { WorkingTree } from './working-tree.ts';

export interface Index {
  /** A whole index file, or none where the repository has no index. */
  bytes: Buffer | undefined;
  entries: Values;
}

const REFRESH_PATIENCE_MS = 3000;

/** One change's index is usually the next one's too. */
let latest: Index | undefined;

export async function readIndex(
  repository: Repository,
  file: string = join(repository.layout.gitDir, 'index'),
): Promise<Index> {
  let bytes = contentOf(file);
  if (!bytes) return { bytes, entries: new Map() };
  if (latest?.bytes?.equals(bytes)) return latest;
  const algorithm = algorithmOf(repository.layout);
  let entries = parseIndex(bytes, algorithm);
  if (!entries) {
    bytes = await madeWhole(repository, bytes);
    entries = parseIndex(bytes, algorithm);
  }
  if (!entries) throw new ToolError('The index is of an unknown kind. Nothing was changed.');
  latest = { bytes, entries };
  return latest;
}

/** Has git rewrite a copy of a split or sparse index as an ordinary one. */
async function madeWhole(repository: Repository, bytes: Buffer): Promise<Buffer> {
  const folder = mkdtempSync(join(tmpdir(), 'toolyard-git-'));
  const copy = join(folder, 'index');
  try {
    writeFileSync(copy, bytes);
    await repository.read(['update-index', '--no-split-index', '--force-write-index'], {
      env: { GIT_INDEX_FILE: copy },
      config: ['index.sparse=false'],
    });
    return readFileSync(copy);
  } finally {
    removeTree(folder);
  }
}

/** Gives paths the entries that they had before. Their files must be back already. */
export async function restoreEntries(repository: Repository, changes: Change[]): Promise<void> {
  const send = async (args: string[], records: string[]): Promise<void> => {
    const input = records.map((record) => `${record}\0`).join('');
    if (input) await repository.write(args, { ...RAW_NAMES, input });
  };
  const restored = changes.flatMap(([path, before]) =>
    entriesOf(before).map((entry): IndexEntry & { path: string } => ({ ...entry, path })),
  );
  const pathsWith = (flag: string): string[] =>
    restored.filter(({ flags }) => flags.includes(flag)).map(({ path }) => path);

  await send(
    ['update-index', '-z', '--index-info'],
    [
      // Mode 0 removes a path, with every side of its conflict.
      ...changes.flatMap(([path, , now]) => (now ? `0 ${entriesOf(now)[0]?.id}\t${path}` : [])),
      ...restored
        .filter(({ flags }) => !flags.includes('i'))
        .map(({ mode, id, stage, path }) => `${mode} ${id} ${stage}\t${path}`),
    ],
  );
  await send(
    ['add', '--intent-to-add', '--force', '--pathspec-from-file=-', '--pathspec-file-nul'],
    pathsWith('i')
      .filter((path) => new WorkingTree(repository.layout).isFile(path))
      .map((path) => `:(literal)${path}`),
  );
  await send(['update-index', '--skip-worktree', '-z', '--stdin'], pathsWith('s'));
  await send(['update-index', '--assume-unchanged', '-z', '--stdin'], pathsWith('a'));
}

/**
 * Has git note the times of files that were put back, or some commands would take them for edited.
 * This runs clean filters. If one is slow, the next `git status` does the same work.
 */
export async function refreshIndex(repository: Repository): Promise<void> {
  await repository
    .withSignal(AbortSignal.timeout(REFRESH_PATIENCE_MS))
    .attempt(['update-index', '-q', '--unmerged', '--refresh'])
    .catch(() => {});
}
