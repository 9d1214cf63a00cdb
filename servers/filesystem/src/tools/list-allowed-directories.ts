import { defineTool, notice } from '@toolyard/kit';
import type { Context } from '../context.ts';

export const listAllowedDirectories = defineTool({
  name: 'list_allowed_directories',
  title: 'List the allowed folders',
  description: 'The folders that this server can reach. Relative paths start at the first.',
  effect: 'read',
  input: {},
  run: (_, { confinement: { folders } }: Context) => {
    const readOnly = folders.filter((folder) => folder.readOnly).map(({ path }) => path);
    const listing = `Allowed directories:\n${folders.map(({ path }) => path).join('\n')}`;
    if (folders.length === 0) {
      return (
        listing +
        notice('None. Name some on the command line, or use a local client that offers roots.')
      );
    }
    return readOnly.length > 0 ? listing + notice(`Read-only: ${readOnly.join(', ')}`) : listing;
  },
});
