import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { CONNECTIONS } from '@toolyard/testing';
import { describe, expect, test } from 'vitest';
import { start } from './start.ts';

describe.each(CONNECTIONS)('through $client over $transport', (connection) => {
  test('lists the allowed folder, and reads text, bytes and folders', async () => {
    const { sdk, at, root } = await start(
      { 'a #1%.txt': 'é', 'b.png': Buffer.of(0, 1) },
      connection,
    );
    const read = async (name) =>
      (await sdk.readResource({ uri: pathToFileURL(at(name)).href })).contents[0];
    expect((await sdk.listResources()).resources).toMatchObject([
      { uri: pathToFileURL(root).href },
    ]);
    expect(await read('a #1%.txt')).toMatchObject({ text: 'é' });
    expect(await read('b.png')).toMatchObject({ blob: 'AAE=', mimeType: 'image/png' });
    expect(await read('.')).toMatchObject({ text: '[FILE] a #1%.txt\n[FILE] b.png' });
    await expect(read('none')).rejects.toThrow(/not found/i);
    await expect(read('..')).rejects.toThrow('outside the allowed');
  });

  test('completes paths inside the allowed folder only', async () => {
    const { sdk, root } = await start(
      { 'src/a.ts': '', 'Setup.md': '', 'server.key': '' },
      connection,
    );
    const complete = async (value) =>
      (
        await sdk.complete({
          ref: { type: 'ref/resource', uri: 'file:///{+path}' },
          argument: { name: 'path', value },
        })
      ).completion.values;
    const base = `${pathToFileURL(root).pathname.slice(1)}/`;
    expect(await complete('')).toEqual([base]);
    expect(await complete(`${base}s`)).toEqual([`${base}Setup.md`, `${base}src/`]);
    expect(await complete('src/')).toEqual([`${base}src/a.ts`]);
    expect(await complete(`${base}../`)).toEqual([]);
  });

  test('reports each change to a subscribed file, until unsubscribed', async () => {
    const { subscribe, edit, at } = await start({ a: 'A', b: 'B', '.env': '' }, connection);
    let changes = 0;
    const stop = await subscribe(pathToFileURL(at('a')).href, () => changes++);
    await edit('a', 'A', 'B');
    await expect.poll(() => changes).toBe(1);
    writeFileSync(at('a'), 'C');
    await expect.poll(() => changes).toBe(2);
    await edit('b', 'B', 'C');
    await stop();
    await edit('a', 'C', 'D');
    await sleep(200);
    expect(changes).toBe(2);
    await expect(subscribe(pathToFileURL(at('.env')).href, () => {})).rejects.toThrow();
  });
});
