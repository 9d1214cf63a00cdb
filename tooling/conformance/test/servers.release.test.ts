import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { serveForTest, temporaryFolder } from '@toolyard/testing';
import { describe, expect, test } from 'vitest';
import { conformance } from './runner.ts';

const SERVERS = join(import.meta.dirname, '../../../servers');

// The other scenarios call tools, prompts or resources by names that only the fixture has.
const FOR_ANY_SERVER = {
  '2025-11-25': [
    'server-initialize',
    'ping',
    'tools-list',
    'resources-list',
    'prompts-list',
    'server-sse-multiple-streams',
    'dns-rebinding-protection',
  ],
  '2026-07-28': [
    'tools-list',
    'resources-list',
    'prompts-list',
    'caching',
    'sep-2164-resource-not-found',
    'input-required-result-unsupported-methods',
    'dns-rebinding-protection',
  ],
};

describe.each(readdirSync(SERVERS))('the %s server', (name) => {
  test.each(Object.entries(FOR_ANY_SERVER))(
    'passes the scenarios of %s that fit any server',
    async (revision, scenarios) => {
      const cwd = temporaryFolder();
      const env = { TOOLYARD_NO_AUTH: 'true', TOOLYARD_DIRECTORY: cwd, TOOLYARD_LISTEN: '0' };
      const { url } = await serveForTest({
        command: process.execPath,
        args: [join(SERVERS, name, 'dist/bin.cjs')],
        cwd,
        env,
      });
      // One run of them all is quicker than a run for each of the few.
      const { output } = await conformance(url, '--requirements', revision);
      const passed = output.match(/(?<=✓ )[\w-]+(?=: [1-9]\d* passed, 0 failed)/g);
      expect(passed, output).toEqual(expect.arrayContaining(scenarios));
    },
  );
});
