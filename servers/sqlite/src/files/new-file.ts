import { readdirSync } from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { assertVacant, isGone, removeFile, renameToVacant } from '@toolyard/host';

const PREFIX = `.toolyard-${encodeURIComponent(hostname())}-`;

/** Has `write` make a temporary file, which gets its name only when whole and if the name is free. */
export async function createWhole<Path extends string, T>(
  path: Path,
  write: (temporary: Path) => Promise<T>,
): Promise<T> {
  assertVacant(path);
  removeAbandoned(dirname(path));
  const temporary = join(
    dirname(path),
    `${PREFIX}${process.pid}-${Math.random().toString(36).slice(2)}.tmp`,
  );
  try {
    const outcome = await write(temporary as Path);
    renameToVacant(temporary, path);
    return outcome;
  } finally {
    for (const suffix of ['', '-journal']) removeFile(temporary + suffix);
  }
}

/** Removes what a server on this machine left when it was killed. */
function removeAbandoned(folder: string): void {
  for (const name of readdirSync(folder).filter((entry) => entry.startsWith(PREFIX))) {
    const pid = /^(\d+)-\w+\.tmp(-journal)?$/.exec(name.slice(PREFIX.length))?.[1];
    if (pid && isGone(Number(pid))) removeFile(join(folder, name));
  }
}
