import { formatSize } from '@toolyard/host';
import { defineTool, pageOf, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { Pacer } from '../pacer.ts';
import { type Entry, entryLabel, listFolder, sizeOf } from '../walk/list.ts';
import { offset, path } from './arguments.ts';

const NAME_WIDTH = 30;
const SIZE_WIDTH = 10;

export const listDirectoryWithSizes = defineTool({
  name: 'list_directory_with_sizes',
  title: 'List a folder with sizes',
  description: 'List one folder with the size of each file, then totals.',
  effect: 'read',
  input: { path, sortBy: z.enum(['name', 'size']).default('name'), offset },
  run: async ({ path, sortBy, offset }, { confinement, budget, signal }: Context) => {
    const { entries, footer } = listFolder(confinement.resolve(path, 'read'), confinement);
    const pacer = new Pacer(signal);
    const sized: (Entry & { size: number })[] = [];
    for (const entry of entries) {
      sized.push({ ...entry, size: sizeOf(entry, confinement) });
      if (pacer.isDue) await pacer.pause();
    }
    sized.sort((a, b) => (sortBy === 'size' ? b.size - a.size : a.name.localeCompare(b.name)));

    const lines = sized.map((entry) => {
      const size = entry.isDirectory ? '' : formatSize(entry.size).padStart(SIZE_WIDTH);
      return `${entryLabel(entry, NAME_WIDTH)} ${size}`;
    });
    const folders = sized.filter(({ isDirectory }) => isDirectory).length;
    const totals = [
      `Total: ${sized.length - folders} files, ${folders} directories`,
      `Combined size: ${formatSize(sized.reduce((sum, { size }) => sum + size, 0))}`,
    ].join('\n');
    const ending = `${lines.length > 0 ? '\n\n' : '\n'}${totals}${footer}`;
    return pageOf(lines, { budget, offset, unit: 'entries' }, { footer: ending });
  },
});
