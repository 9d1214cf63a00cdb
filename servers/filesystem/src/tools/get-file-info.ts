import { lstatSync, statSync } from 'node:fs';
import { formatSize, onDisk } from '@toolyard/host';
import { type Confinement, defineTool, plural, ToolError } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { type FolderSize, folderSize } from '../walk/folder-size.ts';
import { path } from './arguments.ts';

/** Short, since the caller may only want to know that the folder is there. */
const MAX_COUNTING_MS = 1000;

function describeContents({ bytes, files, isWhole }: FolderSize): string {
  return `${isWhole ? '' : 'at least '}${bytes} bytes (${formatSize(bytes)}) in ${plural(files, 'file')}`;
}

function isLink(path: string, confinement: Confinement): boolean {
  try {
    return lstatSync(onDisk(confinement.resolveEntry(path, 'read'))).isSymbolicLink();
  } catch (error) {
    // Only a link can be closed while what it leads to is open.
    if (error instanceof ToolError) return true;
    throw error;
  }
}

export const getFileInfo = defineTool({
  name: 'get_file_info',
  title: 'Describe a file',
  description: 'The size, times, type and permissions of a file or folder.',
  effect: 'read',
  input: { path },
  run: async ({ path }, { confinement, signal }: Context) => {
    const resolved = confinement.resolve(path, 'read');
    const stats = statSync(onDisk(resolved));
    const inside =
      stats.isDirectory() &&
      (await folderSize(resolved, confinement, signal, Date.now() + MAX_COUNTING_MS));
    return [
      `size: ${stats.size}`,
      `created: ${stats.birthtime}`,
      `modified: ${stats.mtime}`,
      `accessed: ${stats.atime}`,
      `isDirectory: ${stats.isDirectory()}`,
      `isFile: ${stats.isFile()}`,
      `permissions: ${stats.mode.toString(8).slice(-3)}`,
      ...(isLink(path, confinement) ? [`symbolicLinkTo: ${resolved}`] : []),
      ...(inside ? [`contents: ${describeContents(inside)}`] : []),
    ].join('\n');
  },
});
