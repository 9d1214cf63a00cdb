import { z } from '@toolyard/kit';
import { databaseTool } from './database-tool.ts';

export const searchSchema = databaseTool({
  name: 'search_schema',
  title: 'Find tables and columns',
  description: 'Find the tables and columns whose names hold some words, such as "customer email".',
  effect: 'read',
  input: { text: z.string().min(1).max(1000) },
  run: (args, { database }) => database.read('searchSchema', args),
});
