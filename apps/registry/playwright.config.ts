import { defineConfig } from '@playwright/test';
import { findBrowser } from './e2e/browser.ts';

export default defineConfig({
  testDir: 'e2e',
  reporter: 'list',
  timeout: 60_000,
  // Port 0 takes any free one; the named group becomes a variable in the tests.
  webServer: {
    command: 'node next.ts start --hostname 127.0.0.1 --port 0',
    wait: { stdout: /(?<PLAYWRIGHT_TEST_BASE_URL>http:\/\/127\.0\.0\.1:\d+)/ },
  },
  use: {
    permissions: ['clipboard-read', 'clipboard-write'],
    launchOptions: { executablePath: findBrowser() },
  },
});
