import { defineTool, ToolError, z } from '@toolyard/kit';
import type { Context } from '../context.ts';

export const countWords = defineTool({
  name: 'count_words',
  title: 'Count words',
  description: 'Count the words in a text.',
  effect: 'read',
  input: { text: z.string().max(100_000).describe('The text to count') },
  output: z.object({ words: z.number() }),
  run: ({ text }, { segmenter }: Context) => {
    if (!text.trim()) throw new ToolError('The text is empty.', { hint: 'Ask the user for it.' });
    return { words: [...segmenter.segment(text)].filter(({ isWordLike }) => isWordLike).length };
  },
});
