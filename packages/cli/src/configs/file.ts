import { readFileSync, type Stats, statSync, writeFileSync } from 'node:fs';
import {
  flush,
  renameToVacant,
  replaceFile,
  ToolError,
  withTemporary,
  writeInPlace,
} from '@toolyard/host';
import { Failure } from '../errors.ts';

const MAX_BYTES = 100_000_000;

/** A file's text with its byte order mark, or undefined where there is no file. */
export function readText(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) throw new Failure('it is not a file');
  if (stats.size > MAX_BYTES) throw new Failure('it is over 100 MB');
  const bytes = readFileSync(path);
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Failure('it is not UTF-8, which clients expect. Save it as that');
  }
}

/** Puts new text in a file in one step. `old` is the file as the caller read it, if there was one. */
export function writeText(path: string, text: string, newMode: number, old?: Stats): Promise<void> {
  return withTemporary(path, async (temporary) => {
    if (!old) {
      writeFileSync(temporary, text, { flag: 'wx', mode: newMode });
      await flush(temporary);
      renameToVacant(temporary, path);
    } else if (
      !(await replaceFile(path, old, temporary, async () => writeFileSync(temporary, text)))
    )
      await overwrite(path, text, old);
  });
}

async function overwrite(path: string, text: string, old: Stats): Promise<void> {
  const before = readFileSync(path);
  try {
    await writeInPlace(path, Buffer.from(text), old);
  } catch (error) {
    // A refusal comes before any write. After a failed one, the old text fits where it was, even on a full disk.
    if (!(error instanceof ToolError)) await writeInPlace(path, before);
    throw error;
  }
}
