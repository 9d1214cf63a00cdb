import { definePrompt, z } from '@toolyard/kit';

export const shorten = definePrompt({
  name: 'shorten',
  title: 'Shorten a text',
  description: 'Cut a text to half its words.',
  input: { text: z.string().describe('The text to cut') },
  run: ({ text }) => `Cut this to half its words, and check with count_words:\n\n${text}`,
});
