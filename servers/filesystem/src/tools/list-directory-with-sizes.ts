import { formatSize, Pacer } from '@toolyard/host';
import { defineTool, notice, pageOf, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { folderSize } from '../walk/folder-size.ts';
import { type Entry, entryLabel, listFolder, sizeOf } from '../walk/list.ts';
import { offset, path } from './arguments.ts';

const NAME_WIDTH = 30;
const SIZE_WIDTH = 10;
const MAX_COUNTING_MS = 20_000;
const WHY_AT_LEAST =
  'Where it says "at least", something is blocked or unreadable, or there was too much to count.';

function sizeText(bytes: number, isWhole: boolean): string {
  return `${isWhole ? '' : 'at least '}${formatSize(bytes)}`;
}

export const listDirectoryWithSizes = defineTool({
  name: 'list_directory_with_sizes',
  title: 'List a folder with sizes',
  description: 'List one folder with the size of each file and subfolder, then totals.',
  effect: 'read',
  input: { path, sortBy: z.enum(['name', 'size']).default('name'), offset },
  run: async ({ path, sortBy, offset }, { confinement, budget, signal }: Context) => {
    const { entries, footer } = listFolder(confinement.resolve(path, 'read'), confinement);
    const pacer = new Pacer(signal);
    const deadline = Date.now() + MAX_COUNTING_MS;
    const sized: (Entry & { size: number; isWhole: boolean })[] = [];
    for (const entry of entries) {
      const { bytes: size, isWhole } = entry.isDirectory
        ? await folderSize(entry.path, confinement, signal, deadline)
        : { bytes: sizeOf(entry, confinement), isWhole: true };
      sized.push({ ...entry, size, isWhole });
      if (pacer.isDue) await pacer.pause();
    }
    sized.sort((a, b) => (sortBy === 'size' ? b.size - a.size : a.name.localeCompare(b.name)));

    const lines = sized.map(
      (entry) =>
        `${entryLabel(entry, NAME_WIDTH)} ${sizeText(entry.size, entry.isWhole).padStart(SIZE_WIDTH)}`,
    );
    const bytes = sized.reduce((sum, { size, isLink }) => sum + (isLink ? 0 : size), 0);
    const isWhole = sized.every((entry) => entry.isWhole);
    const folders = sized.filter(({ isDirectory }) => isDirectory).length;
    const totals = [
      `Total: ${sized.length - folders} files, ${folders} directories`,
      `Combined size: ${sizeText(bytes, isWhole)}`,
    ].join('\n');
    const ending = `${lines.length > 0 ? '\n\n' : '\n'}${totals}${isWhole ? '' : notice(WHY_AT_LEAST)}${footer}`;
    return pageOf(lines, { budget, offset, unit: 'entries' }, { footer: ending });
  },
});
