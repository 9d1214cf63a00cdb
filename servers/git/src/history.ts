// What `toolyard history` and `toolyard undo` take from this server.
import type { History, Restorer } from '@toolyard/history';
import { gitEnvironment } from './git/environment.ts';
import { restorerOf } from './steps/restorer.ts';
import type { GitDetail } from './steps/step.ts';

/** A person may take back a step wherever it was made. Its diff still shows no credential file. */
export function openRestorer(history: History<GitDetail>): Restorer<GitDetail> {
  const settings = { env: gitEnvironment(false), allowCredentials: false, onCommand: () => {} };
  return restorerOf(history, settings);
}
