import { join } from 'node:path';
import { connectForTest } from '@toolyard/testing';
import { beforeAll, expect, test } from 'vitest';
import { installPacked, NODE_VERSIONS } from '../../../scripts/packed.ts';
import { makeRepository } from './start.ts';

let launchOn;

beforeAll(() => {
  const installed = installPacked(join(import.meta.dirname, '..'));
  launchOn = installed.launchOn;
  return installed.remove;
});

test.each(NODE_VERSIONS)(
  'the tarball commits and explains a change on Node %s',
  async (version) => {
    const { root, write } = makeRepository({ a: 'one\n' });
    // Over HTTP, which loads a part of the bundle that the other servers' rehearsals do not.
    const { call } = await connectForTest(launchOn(version, 'toolyard-git', ['-r', root]), {
      transport: 'http',
      client: 'sdk2-modern',
    });
    write({ a: 'two\n' });
    expect(await call('git_diff_unstaged')).toSucceed(/-one\n\+two/);
    expect(await call('git_add', { files: ['.'] })).toSucceed();
    expect(await call('git_commit', { message: 'Say two' })).toSucceed();
    expect(await call('git_blame', { path: 'a' })).toSucceed(/Say two/);
  },
);
