// An init makes the whole `.git` folder. Its undo moves that into a step, and a redo copies it back.
import { existsSync, mkdirSync } from 'node:fs';
import { cp, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { ChangedSince, type Outcome, type Recorder, type Step } from '@toolyard/history';
import { rename, type Scratch, statsOf } from '@toolyard/host';
import type { Repository } from '../repository/repository.ts';
import { readIndex } from '../state/index-entries.ts';
import { contentOf } from '../state/values.ts';
import { type GitDetail, readJson, writeJson } from './step.ts';

const SAVED_FOLDER = 'git-folder';
const CONFIG_FILE = 'config.json';

/** Notes the config of a new repository, by which undo sees whether the user has set it up since. */
export function noteConfig({ layout }: Repository, folder: string): void {
  writeJson(folder, CONFIG_FILE, String(contentOf(join(layout.gitDir, 'config'))));
}

export async function revertInit(
  repository: Repository,
  { folder, record, state }: Step<GitDetail>,
  recorder: Recorder<GitDetail>,
  scratch: Scratch,
): Promise<Outcome> {
  const { root, gitDir } = repository.layout;
  const { path, layout, summary, kind } = record;
  const detail = { path, layout, summary, kind };
  const saved = join(folder, SAVED_FOLDER);

  if (record.reverses?.direction === 'undo') {
    if (state === 'interrupted' && existsSync(gitDir)) return 'not in effect';
    if (existsSync(gitDir)) throw new ChangedSince(`${root} is a repository again`);
    await recorder.record(detail, 0, async (draft) => {
      mkdirSync(root, { recursive: true });
      const copy = scratch(gitDir);
      await cp(saved, copy, { recursive: true, verbatimSymlinks: true });
      rename(copy, gitDir);
      noteConfig(repository, draft.folder);
    });
    return 'reverted';
  }

  if (!existsSync(gitDir)) return 'not in effect';
  await assertUnused(repository, folder);
  await recorder.record(detail, 0, async (draft) => {
    const copy = join(draft.folder, SAVED_FOLDER);
    await cp(gitDir, copy, { recursive: true, verbatimSymlinks: true });
    const names = await readdir(copy, { recursive: true });
    draft.bytes = names.reduce((sum, name) => sum + (statsOf(join(copy, name))?.size ?? 0), 0);
    rename(gitDir, scratch(gitDir));
  });
  return 'reverted';
}

async function assertUnused(repository: Repository, folder: string): Promise<void> {
  const { gitDir } = repository.layout;
  // An init that was cut short may have left no repository that git can read.
  if (!existsSync(join(gitDir, 'objects'))) return;
  const noted = readJson<string>(folder, CONFIG_FILE);
  if (noted && noted !== String(contentOf(join(gitDir, 'config'))))
    throw new ChangedSince('its config changed since');
  const [commit] = await repository.read(['rev-list', '--all', '--max-count=1']);
  if (commit) throw new ChangedSince('it has commits');
  if ((await readIndex(repository)).entries.size > 0) throw new ChangedSince('it has staged files');
}
