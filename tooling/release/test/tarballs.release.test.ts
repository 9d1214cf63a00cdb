// The commands that have no test of their tarball in their own package.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, test } from 'vitest';
import { NODE_VERSIONS, packed } from '../src/packed.ts';
import { servers, TOP } from '../src/workspace.ts';
import { doCliJob, doJob } from './jobs.ts';

const untested = servers()
  .map(({ folder }) => folder)
  .filter((folder) => !existsSync(join(folder, 'test/tarball.release.test.ts')));
// The CLI's job calls the filesystem server.
const launchOn = packed(...untested, join(TOP, 'packages/cli'), join(TOP, 'servers/filesystem'));

describe.each(NODE_VERSIONS)('on Node %s', (version) => {
  test.each(untested.map((folder) => basename(folder)))("the %s server's tarball works", (name) =>
    doJob(name, (operands) => launchOn(version, `toolyard-${name}`, operands)),
  );

  test("the CLI's tarball works", () => doCliJob((args) => launchOn(version, 'toolyard', args)));
});
