import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,servers}/*/test/**/*.release.test.ts'],
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { requireAssertions: true },
  },
});
