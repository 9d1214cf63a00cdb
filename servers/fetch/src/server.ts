import { defineServer } from '@toolyard/kit';
import packageJson from '../package.json' with { type: 'json' };
import { open } from './context.ts';
import { options } from './options.ts';
import { fetchPrompt } from './prompts.ts';
import { fetchTool } from './tools/fetch.ts';

export const server = defineServer({
  package: packageJson,
  title: 'Fetch',
  categories: ['web', 'docs'],
  options,
  open,
  close: ({ reader }) => reader.close(),
  tools: [fetchTool],
  prompts: [fetchPrompt],
});
