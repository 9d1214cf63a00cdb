import { z } from '@toolyard/kit';
import { table_name } from './arguments.ts';
import { databaseTool } from './database-tool.ts';

export const profileTable = databaseTool({
  name: 'profile_table',
  title: 'Profile columns',
  description:
    'What each column really holds: types, nulls, distinct values, range and common values, with sample rows.',
  effect: 'read',
  input: {
    table_name,
    columns: z.array(z.string()).optional().describe('All by default'),
    max_rows: z.int().min(1).default(250_000).describe('How many rows to look at'),
  },
  run: (args, { database }) => database.read('profile', args),
});
