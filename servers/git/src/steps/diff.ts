// What a step changed, for a person to read.

import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { removeTree } from '@toolyard/host';
import { textOf } from '../git/bytes.ts';
import { DIFF_FLAGS } from '../git/environment.ts';
import { withoutShutFiles } from '../reading/credential-filter.ts';
import type { Repository } from '../repository/repository.ts';
import { entriesOf } from '../state/index-format.ts';
import { emptyTreeOf } from '../state/object-ids.ts';
import { idOfStash, lackedBy } from '../state/stashes.ts';
import { contentOf } from '../state/values.ts';
import { fileStateOf, WorkingTree } from '../state/working-tree.ts';
import { copyPathOf } from './copies.ts';
import type { Changes } from './step.ts';

const MAX_PATCHES = 100;
const MAX_LINES = 20_000;
const SHORT_ID_LENGTH = 12;

type Content = () => Promise<Buffer | undefined>;

export async function describeChanges(
  repository: Repository,
  folder: string,
  changes: Changes,
): Promise<string> {
  const { before, after, files, index } = changes;
  const short = (value: string | null): string =>
    value?.startsWith('ref: ')
      ? value.slice('ref: '.length)
      : (value?.slice(0, SHORT_ID_LENGTH) ?? '(none)');
  const stash = (verb: string) => (entry: string) =>
    `stash ${verb}: ${short(entry)}${entry.slice(idOfStash(entry).length)}`;
  const lines = [
    ...changes.refs.map(([name, old, made]) => `${name}: ${short(old)} -> ${short(made)}`),
    ...lackedBy(before.stashes, after.stashes).map(stash('added')),
    ...lackedBy(after.stashes, before.stashes).map(stash('dropped')),
  ];
  if (before.underWay !== after.underWay)
    lines.push(`under way: ${before.underWay ?? '(none)'} -> ${after.underWay ?? '(none)'}`);

  const tree = new WorkingTree(repository.layout);
  const blob = (id: string): Promise<Buffer | undefined> =>
    repository.readBytes(['cat-file', 'blob', id]).catch(() => undefined);
  const file =
    (path: string, value: string | null): Content =>
    async () => {
      if (!value) return Buffer.alloc(0);
      const isOnDisk = value.startsWith('file') && (await tree.read([path])).get(path) === value;
      const source = isOnDisk ? tree.diskPathOf(path) : copyPathOf(folder, value);
      return contentOf(source) ?? blob(fileStateOf(value).id);
    };
  const staged =
    (value: string | null): Content =>
    async () =>
      value ? blob(entriesOf(value)[0]?.id ?? '') : Buffer.alloc(0);
  const inFiles = new Set(files.map(([path]) => path));
  const sides = [
    ...files.map(
      ([path, old, made]) => ['file', path, old, made, file(path, old), file(path, made)] as const,
    ),
    ...index
      .filter(([path]) => !inFiles.has(path))
      .map(([path, old, made]) => ['index', path, old, made, staged(old), staged(made)] as const),
  ];
  for (const [position, [place, path, old, made, from, to]] of sides.entries()) {
    lines.push(`${place} ${old ? (made ? 'changed' : 'removed') : 'added'}: ${textOf(path)}`);
    if (repository.isShut(textOf(path)))
      lines.push('[Content not shown: a well-known place for credentials.]');
    else if (position < MAX_PATCHES)
      lines.push(await patchOf(repository, await from(), await to()));
  }
  if (sides.length === 0 && before.commit !== after.commit && before.branch === after.branch)
    lines.push(await commitsPatch(repository, changes));
  return lines.filter(Boolean).join('\n');
}

async function patchOf(repository: Repository, from?: Buffer, to?: Buffer): Promise<string> {
  if (!from || !to) return '[Content not shown: one side has changed since, or is gone.]';
  const folder = mkdtempSync(join(tmpdir(), 'toolyard-git-'));
  const [a, b] = [join(folder, 'a'), join(folder, 'b')];
  try {
    writeFileSync(a, from);
    writeFileSync(b, to);
    const lines = await linesOf(repository, ['--no-index', '--', a, b]);
    const start = lines.findIndex((line) => line.startsWith('@@'));
    return start < 0 && lines.length > 0 ? '[Binary content.]' : lines.slice(start).join('\n');
  } finally {
    removeTree(folder);
  }
}

async function commitsPatch(repository: Repository, { before, after }: Changes): Promise<string> {
  const ends = [before, after].map(({ commit }) => commit ?? emptyTreeOf(repository.layout));
  return linesOf(repository, ['--no-renames', ...ends, '--']).then(
    (lines) => lines.join('\n'),
    () => '[Content not shown: a commit is gone from the repository.]',
  );
}

async function linesOf(repository: Repository, args: string[]): Promise<string[]> {
  const lines: string[] = [];
  const take = (line: string): boolean => lines.push(line) < MAX_LINES;
  await repository.stream(
    ['diff', ...DIFF_FLAGS, ...args],
    withoutShutFiles((path) => repository.isShut(path), take),
  );
  return lines.length < MAX_LINES ? lines : [...lines, `[Cut after ${MAX_LINES} lines.]`];
}
