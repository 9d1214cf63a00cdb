import type { ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  childProcesses,
  endTree,
  HAS_PROCESS_GROUPS,
  isGone,
  programPath,
  readRecords,
} from '@toolyard/host';

/** Time for git to remove its lock files, and for a hook to bring back what it has put aside. */
const CLEAN_UP_MS = 3000;
const RETRY_MS = 20;
/** A hook may leave a daemon behind that holds our pipes open. */
const PIPE_GRACE_MS = 100;
const MAX_STDERR_LENGTH = 16 * 1024;

export interface Invocation {
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  signal?: AbortSignal | undefined;
  input?: string | Buffer | undefined;
  /**
   * Of `input` and of the records. With `latin1` each character is one byte, so a file name that
   * is not UTF-8 goes back to git unchanged. Arguments are always UTF-8: pass such names on stdin.
   */
  encoding?: 'utf8' | 'latin1' | undefined;
  separator?: '\n' | '\0' | undefined;
  /** Gets each record of the output. Returning false ends git, and counts as success. */
  take: (record: string) => boolean;
  /** Gets the output as it is, in place of `take`. */
  takeBytes?: ((chunk: Buffer) => void) | undefined;
}

export interface Exit {
  code: number;
  stderr: string;
}

/** How to end each command that runs, and its exit. */
const running = new Map<() => void, Promise<unknown>>();
let gitPath: string | undefined;

/** Runs git with no shell, in a process group of its own that has no terminal to prompt on. */
export function runGit({
  args,
  cwd,
  env,
  signal,
  input,
  encoding = 'utf8',
  separator = '\n',
  take,
  takeBytes,
}: Invocation): Promise<Exit> {
  signal?.throwIfAborted();
  gitPath ??= programPath('git');
  const child = childProcesses().spawn(gitPath, ['-C', cwd, ...args], {
    env,
    stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
    detached: HAS_PROCESS_GROUPS,
    windowsHide: true,
  });
  let ending: Promise<void> | undefined;
  const end = (): void => {
    if (child.exitCode === null) ending ??= endGit(child);
  };
  signal?.addEventListener('abort', end);

  const exit = new Promise<Exit>((resolve, reject) => {
    let stderr = '';
    let hasEnough = false;
    let grace: NodeJS.Timeout | undefined;
    child.stdin?.on('error', () => {}).end(input, encoding);
    child.stderr?.setEncoding('utf8').on('data', (chunk: string) => {
      stderr = (stderr + chunk).slice(-MAX_STDERR_LENGTH);
    });
    const stop = (): void => {
      hasEnough = true;
      end();
    };
    if (takeBytes) child.stdout?.on('data', takeBytes);
    else if (child.stdout) readRecords(child.stdout, separator, take, stop, encoding);
    child.on('error', (error) => {
      // git may have moved, so the next call looks for it again.
      gitPath = undefined;
      reject(error);
    });
    child.on('exit', () => {
      const release = (): void => {
        child.stdout?.destroy();
        child.stderr?.destroy();
      };
      // One more turn, so that output that is already in the pipe is read first.
      // A hook that is cleaning up would die of a closed pipe.
      grace = setTimeout(async () => {
        await ending;
        setImmediate(release);
      }, PIPE_GRACE_MS);
    });
    child.on('close', async (code) => {
      clearTimeout(grace);
      if (!hasEnough) await ending;
      // If it finished all the same, say so: a commit may have been made.
      if (signal?.aborted && code !== 0) reject(signal.reason);
      else resolve({ code: hasEnough ? 0 : (code ?? 1), stderr });
    });
  }).finally(() => {
    signal?.removeEventListener('abort', end);
    running.delete(end);
  });
  running.set(end, exit);
  return exit;
}

export async function endAllProcesses(): Promise<void> {
  for (const end of running.keys()) end();
  await Promise.allSettled(running.values());
}

/**
 * Ends git, and the hooks, filters and helpers that it started. Hooks are written to clean up after
 * Ctrl-C, and may take longer over it than git does.
 */
async function endGit(child: ChildProcess): Promise<void> {
  if (HAS_PROCESS_GROUPS && child.pid) {
    const group = -child.pid;
    const deadline = Date.now() + CLEAN_UP_MS;
    try {
      process.kill(group, 'SIGINT');
    } catch {
      // All of them have ended.
    }
    while (!isGone(group) && Date.now() < deadline) await sleep(RETRY_MS);
    if (isGone(group)) return;
  }
  endTree(child);
}
