import { offset } from './arguments.ts';
import { databaseTool } from './database-tool.ts';

export const describeSchema = databaseTool({
  name: 'describe_schema',
  title: 'Describe the whole schema',
  description:
    'Every table and view on a line, with its columns and → for foreign keys. The place to start.',
  effect: 'read',
  input: { offset },
  run: (args, { database }) => database.read('overview', args),
});
