import { configDefaults, defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,servers,examples,tooling}/*/{src,test}/**/*.test.ts'],
    exclude: [...configDefaults.exclude, '**/*.{release,rehearsal}.test.ts'],
    // Vitest would leave one core idle, which on a small machine is half of it.
    maxWorkers: '100%',
    // Most tests start real processes, on machines that may be busy.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 10_000 } },
  },
});
