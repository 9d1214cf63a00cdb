import { statSync } from 'node:fs';
import { onDisk } from '@toolyard/host';
import { defineTool } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { path } from './arguments.ts';

export const getFileInfo = defineTool({
  name: 'get_file_info',
  title: 'Describe a file',
  description: 'The size, times, type and permissions of a file or folder.',
  effect: 'read',
  input: { path },
  run: ({ path }, { confinement }: Context) => {
    const stats = statSync(onDisk(confinement.resolve(path, 'read')));
    return [
      `size: ${stats.size}`,
      `created: ${stats.birthtime}`,
      `modified: ${stats.mtime}`,
      `accessed: ${stats.atime}`,
      `isDirectory: ${stats.isDirectory()}`,
      `isFile: ${stats.isFile()}`,
      `permissions: ${stats.mode.toString(8).slice(-3)}`,
    ].join('\n');
  },
});
