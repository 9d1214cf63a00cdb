import { definePrompt, z } from '@toolyard/kit';
import type { Context } from './context.ts';
import { completeDatabase } from './resources.ts';

const database = z.string().optional().describe('Needed if the server has several');

export const exploreDatabase = definePrompt({
  name: 'explore-database',
  title: 'Explore a database',
  description: 'Find out what a database holds, and what it can answer.',
  input: { database },
  complete: { database: completeDatabase },
  run: async (args, context: Context) => {
    const { name, read } = context.databases.get(args.database || undefined, context);
    return [
      `Help me understand the SQLite database "${name}". Its schema:`,
      await read('overview', {}),
      'Profile the central tables, and change nothing. Then tell me what the data is about, how the tables ' +
        'relate, and what looks wrong or missing. End with three questions that it can answer, each with a query that you ran.',
    ].join('\n\n');
  },
});

export const explainQueryPrompt = definePrompt({
  name: 'explain-query',
  title: 'Explain a query',
  description: 'Say what a query does, and how it could be faster.',
  input: { query: z.string().describe('One SQL statement'), database },
  complete: { database: completeDatabase },
  run: async ({ query, database }, context: Context) =>
    [
      'Explain this SQLite statement in plain words:',
      query,
      'Its plan is:',
      await context.databases.get(database || undefined, context).read('explainQuery', { query }),
      'Look at its tables with describe_table. Point out surprises, such as NULLs or joins that repeat rows, ' +
        'and any index that would help. Change nothing.',
    ].join('\n\n'),
});

export const demo = definePrompt({
  name: 'mcp-demo',
  title: 'Guided tour',
  description: 'Make sample data on a topic, and analyse it together.',
  input: { topic: z.string().describe('Such as "a bakery"') },
  run: ({ topic }) =>
    [
      `Give me a short tour of this SQLite server, on the topic: ${topic}`,
      '1. Make up a business problem on that topic, in two sentences.',
      '2. Call list_tables. Leave what is there alone, and create a few related tables whose names start with demo_.',
      '3. Fill them with believable rows through write_query.',
      '4. Offer me three questions to look into, and wait for my choice.',
      '5. Answer with read_query, show the SQL, and note each finding with append_insight.',
      '6. After a few rounds, sum up from memo://insights, and offer to drop the demo tables.',
    ].join('\n'),
});
