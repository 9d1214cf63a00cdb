// What `toolyard history` and `toolyard undo` take from this server.
import type { History, Restorer, Step } from '@toolyard/history';
import { gitEnvironment } from './git/environment.ts';
import type { Settings } from './repository/repository.ts';
import { changedFilesOf } from './steps/changed-files.ts';
import { restorerOf } from './steps/restorer.ts';
import type { GitDetail } from './steps/step.ts';

export type { GitDetail };

/** A person may take back a step wherever it was made. Its diff still shows no credential file. */
function settingsOf(): Settings {
  return { env: gitEnvironment(false), allowCredentials: false, onCommand: () => {} };
}

export function openRestorer(history: History<GitDetail>): Restorer<GitDetail> {
  return restorerOf(history, settingsOf());
}

export function filesOf(step: Step<GitDetail>, signal: AbortSignal): Promise<string[]> {
  return changedFilesOf(step, settingsOf(), signal);
}
