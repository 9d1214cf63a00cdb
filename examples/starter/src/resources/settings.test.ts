import { expect, test } from 'vitest';
import { start } from '../../test/start.ts';

test('names the language that was chosen', async () => {
  const { sdk } = await start(['--language', 'de']);
  const { contents } = await sdk.readResource({ uri: 'words://settings' });
  expect(JSON.parse(contents[0].text)).toEqual({ language: 'de' });
});
