import { mkdirSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { removeFile, statsOf } from '@toolyard/host';
import { stateFolder } from '../machine.ts';
import { writeText } from './file.ts';

const KEPT = 20;
const MAX_NAME = 100;

/**
 * Saves a file's text, and returns where. It is not put beside the file: an ignored file's backup
 * would not be ignored, and its secrets would be committed.
 */
export async function backUp(path: string, text: string): Promise<string> {
  const folder = join(stateFolder(), 'backups', path.replace(/[^\w.]+/g, '-').slice(-MAX_NAME));
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const backup = join(folder, `${new Date().toISOString().replaceAll(':', '-')}-${basename(path)}`);
  await writeText(backup, text, 0o600, statsOf(backup));
  const names = readdirSync(folder).sort();
  const unfinished = names.filter((name) => name.startsWith('.'));
  for (const name of [...unfinished, ...names.slice(unfinished.length, -KEPT)])
    removeFile(join(folder, name));
  return backup;
}
