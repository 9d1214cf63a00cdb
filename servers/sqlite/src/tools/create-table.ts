import { query } from './arguments.ts';
import { databaseTool } from './database-tool.ts';

export const createTable = databaseTool({
  name: 'create_table',
  title: 'Create a table',
  description: 'Run a CREATE TABLE statement.',
  effect: 'write',
  input: { query },
  run: async (args, { database }) => {
    await database.write('createTable', args);
    return 'Table created successfully';
  },
});
