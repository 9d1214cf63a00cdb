import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';

export const REPOSITORY = join(import.meta.dirname, '../../..');
export const FILESYSTEM = 'io.github.toolyard/filesystem';
export const PLAYWRIGHT = 'io.github.microsoft/playwright-mcp';

/** An address on the site that has an imported catalog, and is set up as a deployment. */
export const deployed = (path) => process.env.DEPLOYED_URL + path;

/** Fails a test in which a script throws, or the content security policy blocks anything. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** Opens a page, and waits until its scripts have taken over. */
export const visit = (page, url) => page.goto(url, { waitUntil: 'networkidle' });
export const results = (page) => page.locator('a[data-result]');
export const configOf = (page) => page.getByRole('figure', { name: 'Config' }).locator('pre');
