import { definePrompt, z } from '@toolyard/kit';
import type { Context } from './context.ts';
import { pageOfReading } from './paging.ts';

export const fetchPrompt = definePrompt({
  name: 'fetch',
  title: 'Fetch a URL',
  description: 'Fetch a URL and give its content as Markdown.',
  input: { url: z.string().describe('The URL to fetch') },
  run: async ({ url }, context: Context) => {
    const reading = await context.reader.read({ url, view: {}, isFromUser: true }, context);
    const blocks = pageOfReading(reading, {
      url,
      start: 0,
      length: Infinity,
      budget: context.budget,
    });
    return blocks.map((content) => ({ role: 'user', content }));
  },
});
