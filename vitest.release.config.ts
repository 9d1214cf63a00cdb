import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: [
      `{packages,servers,tooling}/*/test/**/*.${process.env.REHEARSAL ? 'rehearsal' : 'release'}.test.ts`,
    ],
    // The rehearsal's steps build on one another.
    bail: process.env.REHEARSAL ? 1 : 0,
    maxWorkers: '100%',
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { requireAssertions: true },
  },
});
