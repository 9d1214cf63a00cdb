import { join } from 'node:path';
import type { Step } from '@toolyard/history';
import { textOf } from '../git/bytes.ts';
import { Repository, type Settings } from '../repository/repository.ts';
import { emptyTreeOf } from '../state/object-ids.ts';
import { CHANGES_FILE, type Changes, type GitDetail, readJson } from './step.ts';

/** The files that a step changed on disk, in the index or at HEAD. Where that is not known, the whole repository. */
export async function changedFilesOf(
  { folder, record: { layout, kind, path } }: Step<GitDetail>,
  settings: Settings,
  signal: AbortSignal,
): Promise<string[]> {
  const changes = kind ? undefined : readJson<Changes>(folder, CHANGES_FILE);
  if (!changes) return [path];
  const { before, after, files, index } = changes;
  const names = [...files, ...index].map(([name]) => textOf(name));
  if (before.commit !== after.commit) {
    const ends = [before, after].map(({ commit }) => commit ?? emptyTreeOf(layout));
    const listed = await new Repository(layout, settings, signal)
      .readBytes(['diff-tree', '-r', '-z', '--name-only', '--no-renames', ...ends, '--'])
      .catch(() => undefined);
    if (!listed) return [path];
    for (const name of listed.toString().split('\0')) if (name) names.push(name);
  }
  return names.map((name) => join(layout.root, name));
}
