import { defineServer } from '@toolyard/kit';
import packageJson from '../package.json' with { type: 'json' };
import { open } from './context.ts';
import { options } from './options.ts';
import { shorten } from './prompts/shorten.ts';
import { settings } from './resources/settings.ts';
import { countWords } from './tools/count-words.ts';

export const server = defineServer({
  package: packageJson,
  title: 'Starter',
  categories: ['examples'],
  options,
  open,
  tools: [countWords],
  resources: [settings],
  prompts: [shorten],
});
