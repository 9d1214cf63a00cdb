import type { ChildProcess } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, isAbsolute, join } from 'node:path';
import { errorCode, ToolError } from '../errors.ts';

const IS_WINDOWS = process.platform === 'win32';

/** Spawn with `detached` set to this, so that `endTree` reaches the program's children. */
export const HAS_PROCESS_GROUPS: boolean = !IS_WINDOWS;

/** Loaded on first use, to keep it out of a server's start-up. */
export function childProcesses(): typeof import('node:child_process') {
  return createRequire(import.meta.url)('node:child_process');
}

/**
 * The absolute path of a program on PATH. Given a bare name, Windows would look in the current
 * folder first, and any system would for a relative entry of PATH. That folder may be a stranger's.
 */
export function programPath(name: string, searchPath = process.env.PATH ?? ''): string {
  const found = searchPath
    .split(delimiter)
    .map((folder) => folder.replace(/^"(.*)"$/, '$1'))
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, IS_WINDOWS ? `${name}.exe` : name))
    .find(isRunnable);
  if (!found) throw new ToolError(`${name} is not installed, or not on PATH.`);
  return found;
}

function isRunnable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Ends a program and all that it started. */
export function endTree(child: ChildProcess): void {
  const { pid } = child;
  if (pid === undefined) return;
  if (IS_WINDOWS) {
    const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
    childProcesses().spawnSync(taskkill, ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // All of them have ended.
  }
}

/** Whether no process on this machine has the id. */
export function isGone(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}
