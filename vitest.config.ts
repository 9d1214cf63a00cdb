import { configDefaults, defineConfig } from 'vitest/config';

const ALL = ['{packages,servers,examples,tooling}/*/{src,test}/**/*.test.ts'];
/** These start a server for each client and transport, so `test:release` runs them. */
const PROTOCOL = [
  '{packages,servers}/*/test/contract.test.ts',
  'packages/kit/test/server.test.ts',
  'tooling/conformance/test/conformance.test.ts',
];
const NEVER = [...configDefaults.exclude, '**/*.{release,rehearsal}.test.ts'];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'main', include: ALL, exclude: [...NEVER, ...PROTOCOL] } },
      { extends: true, test: { name: 'protocol', include: PROTOCOL, exclude: NEVER } },
    ],
    // Vitest would leave one core idle, which on a small machine is half of it.
    maxWorkers: '100%',
    // Most tests start real processes, on machines that may be busy.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 10_000 } },
  },
});
