// What `toolyard history` and `toolyard undo` take from this server.
import { parse } from 'node:path';
import type { History, Restorer } from '@toolyard/history';
import { Confinement } from '@toolyard/host';
import { restorerOf } from './undo/restorer.ts';
import type { FileStep } from './undo/step.ts';

/** A person may take back a step wherever it was made. */
export function openRestorer(history: History<FileStep>): Restorer<FileStep> {
  return restorerOf(history, (paths) => {
    const disks = paths.map((path) => ({ path: parse(path).root, readOnly: false }));
    return new Confinement(disks, { allowCredentials: true, allowGitWrites: true });
  });
}
