import { statSync } from 'node:fs';
import { explain, onDisk } from '@toolyard/host';
import { ToolError } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { readPage } from './read-page.ts';

const SEPARATOR = '\n---\n';
/** Less than this would be all notice and no content. */
const MIN_SHARE = 500;

/**
 * Reads files into one result. The smallest go first and leave what they do not need to the rest,
 * so one large file cannot crowd out the others.
 */
export async function readMany(paths: string[], context: Context): Promise<string> {
  const sizeOf = (path: string): number => {
    try {
      return statSync(onDisk(context.confinement.resolve(path, 'read'))).size;
    } catch {
      return 0; // Reading it reports why.
    }
  };
  const files = paths.map((path) => ({ path, size: sizeOf(path), section: '' }));
  let room = context.budget + SEPARATOR.length;
  let left = files.length;

  for (const file of files.toSorted((a, b) => a.size - b.size)) {
    const { path, size } = file;
    const share = Math.floor(room / left--) - `${path}:\n\n${SEPARATOR}`.length;
    try {
      if (share < MIN_SHARE && size > share) throw new ToolError('Output cut. Read it on its own.');
      const budget = Math.max(share, MIN_SHARE);
      const real = context.confinement.resolve(path, 'read');
      file.section = `${path}:\n${await readPage(real, {}, { ...context, budget })}\n`;
    } catch (error) {
      const reason = explain(error);
      if (!reason) throw error;
      file.section = `${path}: Error - ${reason}`;
    }
    room -= file.section.length + SEPARATOR.length;
  }
  return files.map(({ section }) => section).join(SEPARATOR);
}
