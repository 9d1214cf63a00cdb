import { defineResource } from '@toolyard/kit';
import type { Context } from './context.ts';

function startingWith(typed: string, names: string[]): string[] {
  return names.filter((name) => name.toLowerCase().startsWith(typed.toLowerCase()));
}

export function completeDatabase(typed: string, { databases }: Context): string[] {
  return startingWith(typed, databases.names);
}

export const insights = defineResource<Context>({
  name: 'insights',
  title: 'Insights',
  description: 'The findings noted with append_insight.',
  uri: 'memo://insights',
  mimeType: 'text/plain',
  read: (_, { memo }) => ({ text: memo.text }),
  watch: (_, changed, { memo }) => memo.watch(changed),
});

export const schema = defineResource<Context>({
  name: 'schema',
  title: 'Schema',
  description: 'Every table and view of a database.',
  uri: 'sqlite://{database}/schema',
  mimeType: 'text/plain',
  list: ({ databases }) =>
    databases.names.map((name) => ({
      uri: `sqlite://${encodeURIComponent(name)}/schema`,
      name: `${name} schema`,
      description: `Every table and view of ${name}.`,
      mimeType: 'text/plain',
    })),
  read: async ({ variables }, context) => ({
    text: await context.databases.get(variables.database, context).read('overview', {}),
  }),
  complete: { database: completeDatabase },
});

export const table = defineResource<Context>({
  name: 'table',
  title: 'Table',
  description: 'The columns, keys, indexes and triggers of one table or view.',
  uri: 'sqlite://{database}/tables/{table}',
  mimeType: 'application/json',
  read: async ({ variables }, context) => {
    const database = context.databases.get(variables.database, context);
    return {
      text: JSON.stringify(
        await database.read('describeTable', { table_name: variables.table ?? '' }),
      ),
    };
  },
  complete: {
    database: completeDatabase,
    table: async (typed, context, { database }) => {
      const among = context.databases.names.filter((name) => !database || name === database);
      const tables = await Promise.all(
        among.map((name) => context.databases.get(name, context).read('tableNames', {})),
      );
      return startingWith(typed, [...new Set(tables.flat())]);
    },
  },
});
