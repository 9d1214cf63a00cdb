import { execSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { sourceFiles, TOP } from './workspace.ts';

export const GIT_IDENTITY =
  '-c user.name=Rehearsal -c user.email=rehearsal@example.com -c commit.gpgsign=false';

/** Makes a repository of the working tree as it is, committed or not. */
export function copyRepository(folder: string): void {
  for (const path of sourceFiles()) cpSync(join(TOP, path), join(folder, path));
  execSync(
    `git init --quiet --initial-branch=main && git add --all && git ${GIT_IDENTITY} commit --quiet --message Copy`,
    { cwd: folder },
  );
}
