import { table_name } from './arguments.ts';
import { databaseTool } from './database-tool.ts';

export const findJoinPath = databaseTool({
  name: 'find_join_path',
  title: 'Find how two tables join',
  description: 'The shortest ways to join two tables, as FROM and JOIN clauses.',
  effect: 'read',
  input: { from_table: table_name, to_table: table_name },
  run: (args, { database }) => database.read('joinPath', args),
});
