import { once } from 'node:events';
import { readRecords } from '@toolyard/host';

const MAX_STDERR_LENGTH = 64 * 1024;

export interface RipgrepRun {
  args: string[];
  cwd: string;
  signal: AbortSignal;
  /** Gets each line of output. Returning false ends the search. */
  onLine: (line: string) => boolean;
}

/** Runs ripgrep, and returns what it wrote to stderr, line by line. */
export async function ripgrep({ args, cwd, signal, onLine }: RipgrepRun): Promise<string[]> {
  // Loaded on first use, to keep them out of the start-up.
  const [{ spawn }, { rgPath }] = await Promise.all([
    import('node:child_process'),
    import('@vscode/ripgrep'),
  ]);
  const child = spawn(rgPath, args, {
    cwd,
    signal,
    stdio: ['ignore', 'pipe', 'pipe'],
    windowsHide: true,
  });

  readRecords(child.stdout, '\n', onLine, () => child.kill());
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
    if (stderr.length < MAX_STDERR_LENGTH) stderr += chunk;
  });

  const [, killedBy] = await once(child, 'close');
  if (killedBy && !child.killed) throw new Error(`ripgrep was ended by ${killedBy}`);
  return stderr.split('\n').filter(Boolean);
}
