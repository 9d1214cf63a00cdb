import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { connect } from '@toolyard/testing/client';

const REPOSITORY = join(import.meta.dirname, '../../..');

test('a newcomer copies the snippet, and their client works on their files', async ({
  page,
}, info) => {
  const copy = info.outputPath('my copy');
  mkdirSync(join(copy, '.git'), { recursive: true });
  for (const name of ['packages', 'servers', '.gitignore', 'LICENSE']) {
    const filter = (path) => !['node_modules', '.peers'].includes(basename(path));
    cpSync(join(REPOSITORY, name), join(copy, name), { recursive: true, filter });
  }

  await page.goto('/');
  await page.getByRole('link', { name: /Filesystem/ }).click();
  await page.getByLabel('directory').fill(copy);
  await page.getByRole('button', { name: 'Copy' }).click();
  await expect(page.getByRole('status')).toHaveText('Copied');
  const snippet = JSON.parse(await page.evaluate(() => navigator.clipboard.readText()));

  const client = await connect({
    ...snippet.mcpServers.filesystem,
    env: { TOOLYARD_STATE_DIR: info.outputPath('state') },
  });
  try {
    const found = await client.call('search_content', {
      path: '.',
      pattern: '^export class Confinement',
    });
    const [path, hit] = found.text.split('\n');
    expect(path).toBe(join(copy, 'packages/kit/src/paths/confinement.ts'));
    const original = readFileSync(path, 'utf8');

    const line = await client.call('read_text_file', {
      path,
      offset: Number.parseInt(hit, 10),
      limit: 1,
    });
    expect(line.text).toBe('export class Confinement {\n');
    await client.call('edit_file', {
      path,
      edits: [{ oldText: line.text, newText: 'class Fence {\n' }],
    });
    expect(readFileSync(path, 'utf8')).toBe(original.replace(line.text, 'class Fence {\n'));
    await client.call('undo');
    expect(readFileSync(path, 'utf8')).toBe(original);
  } finally {
    await client.close();
  }
});

test('a server page shows every captured tool and the README', async ({ page }) => {
  const { tools } = JSON.parse(
    readFileSync(join(REPOSITORY, 'servers/filesystem/capabilities.json'), 'utf8'),
  );
  await page.goto('/servers/io.github.toolyard/filesystem');
  await expect(page.locator('.tool summary code')).toHaveText(tools.map(({ name }) => name));
  await page.locator('.tool summary', { hasText: /^edit_file/ }).click();
  await expect(page.getByText('Only show the diff')).toBeVisible();
  await expect(
    page.getByRole('heading', { name: 'Differences from the official server' }),
  ).toBeVisible();
});

test('an unknown server has a page that leads back', async ({ page }) => {
  expect((await page.goto('/servers/no/such')).status()).toBe(404);
  await expect(page.getByRole('link', { name: 'See all servers' })).toBeVisible();
});
