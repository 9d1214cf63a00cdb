import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { assertVacant, type ConfinedPath, renameToVacant } from '@toolyard/kit';

/** Has `write` make a temporary file, which gets its name only when whole and if the name is free. */
export async function createWhole<T>(
  path: ConfinedPath,
  write: (temporary: ConfinedPath) => Promise<T>,
): Promise<T> {
  assertVacant(path);
  const temporary = join(dirname(path), `.toolyard-${Math.random().toString(36).slice(2)}.tmp`);
  try {
    const outcome = await write(temporary as ConfinedPath);
    renameToVacant(temporary, path);
    return outcome;
  } finally {
    for (const suffix of ['', '-journal']) rmSync(temporary + suffix, { force: true });
  }
}
