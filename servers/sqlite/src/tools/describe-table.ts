import { z } from '@toolyard/kit';
import { table_name } from './arguments.ts';
import { databaseTool } from './database-tool.ts';

const text = z.string();
const records = z.array(z.unknown().meta({ type: 'object' }));

export const describeTable = databaseTool({
  name: 'describe_table',
  title: 'Describe a table',
  description:
    'The columns, keys, indexes, triggers and SQL of a table or view, and the tables that point at it.',
  effect: 'read',
  input: { table_name },
  output: z.object({
    name: text,
    type: text,
    columns: records,
    primary_key: z.array(text),
    indexes: records,
    triggers: records,
    foreign_keys: records,
    referenced_by: records,
    sql: text.optional(),
    notice: text.optional(),
  }),
  run: (args, { database }) => database.read('describeTable', args),
});
