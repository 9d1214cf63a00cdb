import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { connect } from '@toolyard/testing/client';
import { configOf, deployed, FILESYSTEM, REPOSITORY, results, test, visit } from './site.ts';

test('a newcomer goes from a need to a config that works on their files', async ({
  page,
}, info) => {
  const folder = info.outputPath('my files');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'a.txt'), 'old\n');

  await visit(page, '/');
  await page.keyboard.type('I want it to edit files on my computer');
  await expect(page).toHaveURL(/computer/);
  await results(page)
    .filter({ hasText: /^Filesystem$/ })
    .click();
  await page.getByLabel('directory').fill(`"${folder}"`);
  await page.getByText(/^More options/).click();
  await page.getByLabel('TOOLYARD_STATE_DIR').fill(info.outputPath('state'));
  await page.getByRole('button', { name: 'Copy config' }).click();
  await expect(page.getByText('Copied')).toBeVisible();

  const client = await connect(
    JSON.parse(await page.evaluate(() => navigator.clipboard.readText())).mcpServers.filesystem,
  );
  try {
    await client.call('edit_file', { path: 'a.txt', edits: [{ oldText: 'old', newText: 'new' }] });
    expect(readFileSync(join(folder, 'a.txt'), 'utf8')).toBe('new\n');
  } finally {
    await client.close();
  }
});

test('the client is remembered, and a secret is neither sent nor stored', async ({ page }) => {
  await visit(page, '/servers/io.github.brave/brave-search-mcp-server');
  const sent = [];
  page.on('request', (request) => sent.push(request.url() + request.postData()));
  await page.getByLabel('Client').selectOption('zed');
  await page.getByLabel('System').selectOption('windows');
  await expect(page.getByText('Fill in BRAVE_API_KEY')).toBeVisible();
  await page.getByLabel('BRAVE_API_KEY').fill('hunter2');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('figure', { name: 'Config' })).toContainText(
    /%APPDATA%\\Zed.*hunter2/s,
  );

  await page.getByLabel('Client').selectOption('cursor');
  const link = new URL(
    await page.getByRole('link', { name: 'Add to Cursor' }).getAttribute('href'),
  );
  expect(JSON.parse(atob(link.searchParams.get('config'))).env).toEqual({
    BRAVE_API_KEY: `\${env:BRAVE_API_KEY}`,
  });
  await visit(page, '/servers/com.stripe/mcp');
  await expect(page.getByLabel('Client')).toHaveValue('cursor');
  expect(
    sent.join() + (await page.evaluate('JSON.stringify(localStorage) + document.cookie')),
  ).not.toContain('hunter2');
});

test('a password keeps its spaces, and they are pointed out', async ({ page }) => {
  await visit(page, '/servers/io.github.benborla/mcp-server-mysql?client=zed');
  await page.getByLabel('MYSQL_PASS').fill(' open sesame ');
  await expect(configOf(page)).toContainText('"MYSQL_PASS": " open sesame "');
  await expect(page.getByText('This begins or ends with a space')).toBeVisible();
});

test('an answer that another method does not take is named', async ({ page }) => {
  await visit(page, '/servers/com.supabase/mcp');
  await page.getByText(/^More options/).click();
  await page.getByRole('checkbox', { name: 'read-only' }).check();
  await page.getByLabel('Run from').selectOption('remote');
  await expect(page.getByText('it does not take your read-only')).toBeVisible();
});

test('nothing that is typed goes into a link to a website', async ({ page }) => {
  await visit(page, deployed('/stack?s=io.github.toolyard/fetch&client=kiro'));
  await expect(page.getByRole('link', { name: 'Add to Kiro' })).toBeVisible();
  await page.getByText(/^More options/).click();
  await page.getByLabel('header').first().fill('X-Key: hunter2');
  await expect(configOf(page)).toContainText('hunter2');
  await expect(page.getByText('There is no link')).toBeVisible();
  const kept = await page.evaluate(() =>
    JSON.stringify([[...document.links].map(String), location, localStorage, sessionStorage]),
  );
  expect(kept + (await page.getByRole('figure', { name: 'Link' }).innerText())).not.toContain(
    'hunter2',
  );
});

test('two servers that read API_TOKEN get a variable each', async ({ page }) => {
  await visit(page, deployed('/stack?s=com.example/first&s=com.example/second&client=cursor'));
  // Otherwise the second would inherit it, even with its own turned off.
  await expect(page.getByText('Set API_TOKEN_FIRST')).toBeVisible();
  await page.getByRole('checkbox', { name: 'API_TOKEN' }).check();
  await expect(configOf(page)).toContainText(/env:API_TOKEN_FIRST.*env:API_TOKEN_SECOND/s);
  await page.getByLabel('Client').selectOption('codex');
  await expect(configOf(page)).toContainText(/\["API_TOKEN_FIRST"\].*\["API_TOKEN_SECOND"\]/s);
});

test('what a client cannot do is explained', async ({ page }) => {
  await visit(page, deployed('/servers/com.example/sprocket-1?client=codex'));
  await expect(page.getByText('Codex cannot connect over SSE')).toBeVisible();
  await expect(configOf(page)).toHaveCount(0);
});

test('only a visit from this machine learns a local path', async ({ request }) => {
  const path = `/servers/${FILESYSTEM}`;
  const reveals = async (url, headers) =>
    (await (await request.get(url, { headers })).text()).includes(REPOSITORY);
  expect(await reveals(path)).toBe(true);
  expect(await reveals(deployed(path))).toBe(false);
  expect(await reveals(path, { Host: 'rebound.example' })).toBe(false);
  expect(await reveals(path, { 'X-Forwarded-For': '203.0.113.9' })).toBe(false);
});

test('an optional secret can be turned off in any client, and its value is not kept', async ({
  page,
}) => {
  await visit(page, '/servers/io.github.upstash/context7');
  await page.getByRole('checkbox', { name: 'CONTEXT7_API_KEY' }).check();
  await page.getByLabel('Client').selectOption('claude-desktop');
  await page.getByLabel('Value of CONTEXT7_API_KEY').fill('hunter2');
  await expect(configOf(page)).toContainText('hunter2');
  await page.reload();
  await expect(page.getByText('Fill in CONTEXT7_API_KEY')).toBeVisible();
  await page.getByRole('checkbox', { name: 'CONTEXT7_API_KEY' }).uncheck();
  await expect(configOf(page)).not.toContainText('CONTEXT7_API_KEY');
});
