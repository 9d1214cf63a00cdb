import type { ChildProcess } from 'node:child_process';
import { createRequire } from 'node:module';
import { errorCode, readRecords } from '@toolyard/host';
import { ToolError } from '@toolyard/kit';

/** Time for git to remove its lock files, before it and its children are killed outright. */
const CLEAN_UP_MS = 1000;
/** A hook may leave a daemon behind that holds our pipes open. */
const PIPE_GRACE_MS = 100;
const MAX_STDERR_LENGTH = 16 * 1024;

export interface Invocation {
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  signal?: AbortSignal | undefined;
  input?: string | undefined;
  separator?: '\n' | '\0' | undefined;
  /** Gets each record of the output. Returning false ends git, and counts as success. */
  take: (record: string) => boolean;
}

export interface Exit {
  code: number;
  stderr: string;
}

const running = new Map<ChildProcess, Promise<unknown>>();
let childProcess: typeof import('node:child_process') | undefined;

/** Runs git with no shell, in a process group of its own that has no terminal to prompt on. */
export function runGit({
  args,
  cwd,
  env,
  signal,
  input,
  separator = '\n',
  take,
}: Invocation): Promise<Exit> {
  signal?.throwIfAborted();
  // Loaded here, to keep it out of the start-up.
  childProcess ??= createRequire(import.meta.url)(
    'node:child_process',
  ) as typeof import('node:child_process');
  // Not `cwd`: Windows looks for the program there first, and a repository can hold a git.exe.
  const child = childProcess.spawn('git', ['-C', cwd, ...args], {
    env,
    stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  const end = (): void => endTree(child);
  signal?.addEventListener('abort', end);

  const exit = new Promise<Exit>((resolve, reject) => {
    let stderr = '';
    let hasEnough = false;
    let grace: NodeJS.Timeout | undefined;
    child.stdin?.on('error', () => {}).end(input);
    child.stderr?.setEncoding('utf8').on('data', (chunk: string) => {
      stderr = (stderr + chunk).slice(-MAX_STDERR_LENGTH);
    });
    if (child.stdout) {
      readRecords(child.stdout, separator, take, () => {
        hasEnough = true;
        end();
      });
    }
    child.on('error', (error) => {
      reject(
        errorCode(error) === 'ENOENT'
          ? new ToolError('git is not installed, or not on PATH.')
          : error,
      );
    });
    child.on('exit', () => {
      const release = (): void => {
        child.stdout?.destroy();
        child.stderr?.destroy();
      };
      // One more turn, so that output that is already in the pipe is read first.
      grace = setTimeout(() => setImmediate(release), PIPE_GRACE_MS);
    });
    child.on('close', (code) => {
      clearTimeout(grace);
      // If it finished all the same, say so: a commit may have been made.
      if (signal?.aborted && code !== 0) reject(signal.reason);
      else resolve({ code: hasEnough ? 0 : (code ?? 1), stderr });
    });
  }).finally(() => {
    signal?.removeEventListener('abort', end);
    running.delete(child);
  });
  running.set(child, exit);
  return exit;
}

export async function endAllProcesses(): Promise<void> {
  for (const child of running.keys()) endTree(child);
  await Promise.allSettled(running.values());
}

/** Ends git, and the hooks, filters and helpers that it started. */
function endTree(child: ChildProcess): void {
  const { pid } = child;
  if (pid === undefined || child.exitCode !== null) return;
  if (process.platform === 'win32') {
    childProcess?.execFile('taskkill', ['/pid', String(pid), '/t', '/f'], () => {});
    return;
  }
  const signalGroup = (name: NodeJS.Signals): void => {
    try {
      process.kill(-pid, name);
    } catch {
      // All of them have ended.
    }
  };
  signalGroup('SIGTERM');
  const timer = setTimeout(signalGroup, CLEAN_UP_MS, 'SIGKILL');
  child.once('close', () => {
    clearTimeout(timer);
    signalGroup('SIGKILL');
  });
}
