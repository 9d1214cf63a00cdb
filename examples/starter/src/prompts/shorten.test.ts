import { expect, test } from 'vitest';
import { start } from '../../test/start.ts';

test('hands the text to the model', async () => {
  const { sdk } = await start();
  const { messages } = await sdk.getPrompt({
    name: 'shorten',
    arguments: { text: 'Far too long' },
  });
  expect(messages[0].content.text).toMatch(/Far too long$/);
});
