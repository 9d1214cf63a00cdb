import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'vitest';
import { copyRepository } from '../src/copy.ts';
import { installed } from '../src/packed.ts';
import { servers } from '../src/workspace.ts';
import { doCliJob, doJob } from './jobs.ts';

const launchOn = installed((folder) => {
  copyRepository(join(folder, 'repository'));
  return [`git+${pathToFileURL(join(folder, 'repository'))}`];
});

test('an install from git gives every command, on Node 20', async () => {
  for (const name of servers().map(({ folder }) => basename(folder)))
    await doJob(name, (operands) => launchOn('20', `toolyard-${name}`, operands));
  doCliJob((args) => launchOn('20', 'toolyard', args));
}, 900_000);
