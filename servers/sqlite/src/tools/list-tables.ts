import { z } from '@toolyard/kit';
import { offset } from './arguments.ts';
import { databaseTool } from './database-tool.ts';

const table = z.object({
  name: z.string(),
  type: z.string(),
  rows: z.number().optional(),
  more_rows_than: z.number().optional(),
});

export const listTables = databaseTool({
  name: 'list_tables',
  title: 'List the tables',
  description: 'The tables and views, with row counts where those are cheap.',
  effect: 'read',
  input: { offset },
  output: z.object({ tables: z.array(table), notice: z.string().optional() }),
  run: (args, { database }) => database.read('listTables', args),
});
