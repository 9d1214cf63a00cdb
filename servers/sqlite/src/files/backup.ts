import { statSync, writeFileSync } from 'node:fs';
import type { ConfinedPath } from '@toolyard/kit';
import type { Job } from '../engine/job.ts';

const PAGES_PER_STEP = 4096;
const ALL_PAGES = 2 ** 31 - 1;

/** A consistent copy, made while other programs go on using the database. Returns its size. */
export async function backup(job: Job, { path }: { path: ConfinedPath }): Promise<number> {
  const connection = job.reader();

  // The copy of a private database is private too.
  writeFileSync(path, '', { flag: 'wx', mode: (statSync(job.path).mode & 0o666) | 0o600 });
  let left = Infinity;
  await connection.backup(path, {
    progress: ({ totalPages, remainingPages }) => {
      job.progress(totalPages - remainingPages, totalPages);
      // Another program's write starts the copy again. One long step keeps that from going on for ever.
      const hasRestarted = remainingPages >= left;
      left = remainingPages;
      return hasRestarted ? ALL_PAGES : PAGES_PER_STEP;
    },
  });
  return statSync(path).size;
}
