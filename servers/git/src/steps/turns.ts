import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { History } from '@toolyard/history';
import { type Scratch, statsOf } from '@toolyard/host';
import type { Layout } from '../repository/repository.ts';
import type { GitDetail } from './step.ts';

/** An editor's `git status` holds the index for a moment. One that was killed holds it for good. */
const INDEX_PATIENCE_MS = 2000;
const RETRY_MS = 20;

export function indexLockOf({ gitDir }: Layout): string {
  return join(gitDir, 'index.lock');
}

/** Waits for other changes to a repository, whose locks git would trip over: this server's, another's, and an editor's. */
export function inTurn<Result>(
  { locks, folder }: History<GitDetail>,
  layout: Layout,
  signal: AbortSignal,
  work: (scratch: Scratch) => Promise<Result>,
): Promise<Result> {
  return locks.hold([layout.commonDir], signal, async (scratch) => {
    hideFromGit(folder);
    const deadline = Date.now() + INDEX_PATIENCE_MS;
    while (existsSync(indexLockOf(layout)) && Date.now() < deadline)
      await sleep(RETRY_MS, undefined, { signal });
    return work(scratch);
  });
}

/** The history may lie in a working tree, as with dotfiles at `~`. No add or stash must take it. */
function hideFromGit(folder: string): void {
  const rules = join(folder, '.gitignore');
  if (!statsOf(rules)?.size) writeFileSync(rules, '*\n');
}
