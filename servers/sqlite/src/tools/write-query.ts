import { z } from '@toolyard/kit';
import { params, query } from './arguments.ts';
import { databaseTool } from './database-tool.ts';

export const writeQuery = databaseTool({
  name: 'write_query',
  title: 'Change the database',
  description:
    'Run one statement or a script, all or nothing. Gives the rows changed, those that foreign keys or ' +
    'triggers changed besides, and any that were returned.',
  effect: 'destroy',
  input: {
    query,
    params,
    dry_run: z.boolean().optional().describe('Report the effect, then roll back'),
  },
  run: (args, { database }) => database.write('writeScript', args),
});
