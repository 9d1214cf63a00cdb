import { z } from '@toolyard/kit';
import { offset, params, query } from './arguments.ts';
import { databaseTool } from './database-tool.ts';

export const readQuery = databaseTool({
  name: 'read_query',
  title: 'Run a query',
  description:
    'Run one SELECT, WITH, EXPLAIN or reading PRAGMA. Gives {columns, rows}. In rows and in params, what JSON ' +
    'cannot hold is {"$int":"9007199254740993"}, {"$blob":"00ff"} or {"$real":"Infinity"}. ' +
    'Also has REGEXP, regexp_extract, regexp_replace, stddev, variance and casefold.',
  effect: 'read',
  input: { query, params, max_rows: z.int().min(1).default(1000), offset },
  run: (args, { database }) => database.read('readQuery', args),
});
