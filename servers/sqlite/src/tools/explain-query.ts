import { params, query } from './arguments.ts';
import { databaseTool } from './database-tool.ts';

export const explainQuery = databaseTool({
  name: 'explain_query',
  title: 'Show a query plan',
  description:
    'How SQLite would run a statement, without running it. SCAN reads a whole table; SEARCH uses an index.',
  effect: 'read',
  input: { query, params },
  run: (args, { database }) => database.read('explainQuery', args),
});
