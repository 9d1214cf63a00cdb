import { lstatSync, readdirSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import { ToolError } from '../errors.ts';
import { isWithin } from '../paths/real-path.ts';

const OWNER_WRITE_BIT = 0o200;
const MAX_REMEMBERED = 1000;

/** Files as this process made them. Nobody has written to one that still looks the same. */
const madeHere = new Set<string>();

function stampOf({ dev, ino, size, mtimeMs }: Stats): string {
  return `${dev} ${ino} ${size} ${mtimeMs}`;
}

export function rememberAsOwn(stats: Stats): void {
  if (madeHere.size === MAX_REMEMBERED) madeHere.clear();
  madeHere.add(stampOf(stats));
}

/**
 * A program that keeps a file open, as a logger does, would go on writing to the old file after it
 * is replaced, and all of that would be lost.
 * `path` may be a folder. Only Linux can tell quickly who has a file open.
 */
export function assertNoWriter(path: string, stats: Stats): void {
  if (process.platform !== 'linux' || madeHere.has(stampOf(stats))) return;
  for (const pid of namesIn('/proc').filter((name) => /^\d/.test(name))) {
    const file = fileBeingWritten(pid, path);
    if (file === undefined) continue;
    throw new ToolError(
      `Process ${pid}${programOf(pid)} has ${file} open for writing, so it was left alone: what that program writes next would be lost.`,
      { hint: 'Try again when it has closed the file.' },
    );
  }
}

/** The first file at or below `path` that a process has open for writing. */
function fileBeingWritten(pid: string, path: string): string | undefined {
  for (const descriptor of namesIn(`/proc/${pid}/fd`)) {
    const link = `/proc/${pid}/fd/${descriptor}`;
    try {
      const file = readlinkSync(link);
      if (!isWithin(path, file) || file.endsWith(' (deleted)')) continue;
      // The mode of the link says how the file was opened.
      if (lstatSync(link).mode & OWNER_WRITE_BIT) return file;
    } catch {
      // It has just been closed.
    }
  }
  return undefined;
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return []; // The process has ended, or is another user's.
  }
}

function programOf(pid: string): string {
  try {
    return ` (${readFileSync(`/proc/${pid}/comm`, 'utf8').trim()})`;
  } catch {
    return '';
  }
}
