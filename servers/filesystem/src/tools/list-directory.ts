import { defineTool, pageOf } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { entryLabel, listFolder } from '../walk/list.ts';
import { offset, path } from './arguments.ts';

export const listDirectory = defineTool({
  name: 'list_directory',
  title: 'List a folder',
  description: 'List the names in one folder.',
  effect: 'read',
  input: { path, offset },
  run: ({ path, offset }, { confinement, budget }: Context) => {
    const { entries, footer } = listFolder(confinement.resolve(path, 'read'), confinement);
    const lines = entries.map((entry) => entryLabel(entry));
    return pageOf(lines, { budget, offset, unit: 'entries' }, { footer });
  },
});
