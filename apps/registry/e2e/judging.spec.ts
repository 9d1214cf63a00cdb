import { expect } from '@playwright/test';
import { delayAnswers, deployed, test, visit } from './site.ts';

const TIDES = 'com.example/tides';

test('a tool that needs a flag is marked with it', async ({ page }) => {
  await page.goto('/servers/io.github.toolyard/git');
  await expect(
    page.locator('.tool summary', { hasText: 'only with --allow-remote' }).locator('code'),
  ).toHaveText(['git_fetch', 'git_pull', 'git_push']);
});

test('pages say where a search or a capture may not match what one installs', async ({ page }) => {
  for (const [path, text] of [
    ['/?q=heroku', 'No server mentions “heroku”'],
    ['/compare?q=heroku', 'No server mentions “heroku”'],
    ['/stack?q=heroku', 'No server mentions “heroku”'],
    ['/servers/io.github.czlonkowski/n8n-mcp', 'without its optional settings (N8N_API_KEY'],
  ]) {
    await page.goto(path);
    await expect(page.getByRole('main')).toContainText(text);
  }
  await page.goto('/servers/io.github.toolyard/git');
  const plain = await page.getByText('Without --allow-remote').innerText();
  await page.goto('/stack?s=io.github.toolyard/git');
  await expect(page.getByRole('heading', { name: /^Context cost/ })).toHaveText(
    `Context cost: ${/they take ([\d,]+ tokens)/.exec(plain)[1]}`,
  );
});

test('a card and a page show what is wrong with a server, and what is not known', async ({
  page,
}) => {
  await page.goto(deployed('/?q=tides'));
  await expect(page.locator('.card', { hasText: TIDES }).locator('.badge')).toHaveText([
    'Checked at 1.0.0: failed 1 check',
    'Did not start',
    '1 advisory',
    'Deprecated',
  ]);
  await page.setViewportSize({ width: 320, height: 800 });
  await page.goto(deployed(`/servers/${TIDES}`));
  for (const text of [
    'Listed under example.com, which is not verified',
    '12,345 a week',
    '3 Feb 2026',
    'Use waves',
    'ISC',
    '2.5 MB, plus dependencies',
    'postinstall',
    'Not attested',
    'Advisory (high): Floods the disk',
    'It ended before it answered',
    'These are the tools of version 1.0.0',
    'does not say',
  ])
    await expect(page.getByRole('main')).toContainText(text);
  await page.locator('.tool summary').click();
  expect((await page.locator('.arguments dd').last().boundingBox()).width).toBeGreaterThan(180);
  await page.getByRole('link', { name: 'See what happened' }).click();
  await expect(page.getByText('No module named moon <img')).toBeVisible();

  await page.goto(deployed('/servers/com.example/waves'));
  await expect(page.getByRole('region', { name: 'At a glance' })).toContainText(
    /Not known: .*downloads.*install scripts, provenance, advisories/,
  );
});

test('similar servers lead to a comparison, which takes quick changes', async ({ page }) => {
  await visit(page, deployed(`/servers/${TIDES}`));
  await page.getByRole('link', { name: 'Compare with waves' }).click();
  await expect(page.getByRole('row', { name: /^Downloads/ }).getByRole('cell')).toHaveText([
    '12,345 a week',
    'Not known',
  ]);
  await page.getByRole('searchbox').fill('sprockets');
  await expect(page).toHaveURL(/q=sprockets/);
  const release = await delayAnswers(page);
  for (const place of [0, 1])
    await page
      .getByRole('link', { name: /^Add sprocket/ })
      .nth(place)
      .click();
  await page.getByRole('link', { name: 'Remove tides' }).click();
  release();
  await expect(page.locator('thead th')).toHaveText([/^waves/, /^sprocket/, /^sprocket/]);
});

test('a search with no word in it says so', async ({ page }) => {
  await page.goto('/?q=!!!');
  await expect(page.getByText('“!!!” has no word to search for')).toBeVisible();
});

test('a README that cannot be formatted is shown as text', async ({ page }) => {
  await page.goto(deployed('/servers/com.example/deep'));
  await expect(page.locator('.readme pre')).toContainText('<div>Bottom');
});
