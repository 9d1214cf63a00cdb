import { once } from 'node:events';
import { childProcesses, explain, readRecords } from '@toolyard/host';
import { ToolError } from '@toolyard/kit';
import { withPlainPath } from '../plain-path.ts';
import { type Row, rowReader } from './rows.ts';

const MAX_STDERR_LENGTH = 16 * 1024 * 1024;
const MAX_REASON_LENGTH = 2000;
const EXIT = { matches: 0, none: 1, trouble: 2 };
/** Such a line of a `.gitignore` is passed over, so more is searched and not less. */
const BAD_IGNORE_RULE = /: line \d+: (error parsing glob|stream did not contain valid UTF-8)/;

export interface RipgrepRun {
  args: string[];
  /** The file or folder to search, or several files with plain names. */
  target: string | string[];
  isFolder?: boolean;
  signal: AbortSignal;
  /** Returning false ends the search. */
  take: (row: Row) => boolean;
}

/** Runs ripgrep, and returns the paths that it could not read. Any other failure is thrown. */
export function ripgrep({ args, target, isFolder, signal, take }: RipgrepRun): Promise<string[]> {
  const [first = '', ...others] = [target].flat();
  return withPlainPath(first, async (plain) => {
    const inTarget = (path: string): string =>
      plain !== first && path.startsWith(plain) ? first + path.slice(plain.length) : path;
    const child = childProcesses().spawn(await programPath(), [...args, '--', plain, ...others], {
      // Globs start at the current folder.
      cwd: isFolder ? plain : undefined,
      signal,
      stdio: ['ignore', 'pipe', 'pipe'],
      windowsHide: true,
    });

    const rowOf = rowReader();
    let hasRows = false;
    const onLine = (line: string): boolean => {
      const row = rowOf(line);
      if (!row) return true;
      hasRows = true;
      row.path = inTarget(row.path);
      return take(row);
    };
    readRecords(child.stdout, '\n', onLine, () => child.kill(), 'latin1');
    let stderr = '';
    child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
      if (stderr.length < MAX_STDERR_LENGTH) stderr += chunk;
    });

    const [code, killedBy] = await once(child, 'close').catch((cause) => {
      signal.throwIfAborted();
      throw new ToolError(`Cannot start ripgrep. ${explain(cause) ?? cause}`, { cause });
    });
    const complaints = stderr.split(/^rg: /m).filter(Boolean);
    const isExpected =
      child.killed ||
      (code === EXIT.matches && hasRows) ||
      code === EXIT.none ||
      (code === EXIT.trouble && complaints.length > 0);
    if (!isExpected) {
      const how = killedBy ? `was ended by ${killedBy}` : `exited with code ${code}`;
      const said = stderr.slice(-MAX_REASON_LENGTH);
      throw new ToolError(`The search did not finish: ripgrep ${how}. ${said}`.trim());
    }
    return unreadablePaths(complaints).map(inTarget);
  });
}

async function programPath(): Promise<string> {
  try {
    // Loaded on first use, to keep it out of the start-up.
    return (await import('@vscode/ripgrep')).rgPath;
  } catch (cause) {
    throw new ToolError(`Cannot start ripgrep. ${(cause as Error).message}`, { cause });
  }
}

/** Sorts ripgrep's complaints: one that names no file is about the query, and ends the call. */
function unreadablePaths(complaints: string[]): string[] {
  return complaints
    .filter((complaint) => !BAD_IGNORE_RULE.test(complaint))
    .map((complaint) => {
      if (!/^(\/|[A-Z]:\\|\\\\)/i.test(complaint)) throw queryError(complaint);
      return complaint.replace(
        /: (IO error for operation on|preprocessor command) .*|: [^:]*$/s,
        '',
      );
    });
}

function queryError(complaint: string): ToolError {
  // The caller cannot use ripgrep's advice about flags.
  const lines = complaint.split('\n').filter((line, at) => at === 0 || !/--\w|flag/.test(line));
  return new ToolError(`Cannot search: ${lines.filter(Boolean).join('\n')}`, {
    hint: 'A pattern is a Rust regex that matches within one line. Set literal=true for plain text.',
  });
}
