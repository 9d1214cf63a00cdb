import { query } from './arguments.ts';
import { databaseTool } from './database-tool.ts';
import { aboutSql, recordWrite } from './recording.ts';

export const createTable = databaseTool({
  name: 'create_table',
  title: 'Create a table',
  description: 'Run a CREATE TABLE statement.',
  effect: 'write',
  input: { query },
  run: async (args, context) => {
    await recordWrite(context, { what: aboutSql(args.query) }, (keeping) =>
      context.database.write('createTable', args, keeping),
    );
    return 'Table created successfully';
  },
});
