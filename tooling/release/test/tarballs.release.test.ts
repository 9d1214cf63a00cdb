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
const serversOn = packed(...untested);
// The CLI's job calls the filesystem server.
const cliOn = packed(join(TOP, 'packages/cli'), join(TOP, 'servers/filesystem'));

describe.each(NODE_VERSIONS)('on Node %s', (version) => {
  test.each(untested.map((folder) => basename(folder)))("the %s server's tarball works", (name) =>
    doJob(name, (operands) => serversOn(version, `toolyard-${name}`, operands)),
  );
});

// The install from git runs the same files on Node 20, where SQLite may have to be compiled.
test("the CLI's tarball works on Node 24", () => doCliJob((args) => cliOn('24', 'toolyard', args)));
