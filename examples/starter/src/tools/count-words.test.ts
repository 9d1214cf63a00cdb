import { expect, test } from 'vitest';
import { start } from '../../test/start.ts';

test('counts words, and not punctuation', async () => {
  const { call } = await start();
  const { structuredContent } = await call('count_words', { text: "Well, it's done!" });
  expect(structuredContent).toEqual({ words: 3 });
});

test('says what is wrong with an empty text', async () => {
  const { call } = await start();
  expect(await call('count_words', { text: ' ' })).toFailWith('The text is empty');
});
