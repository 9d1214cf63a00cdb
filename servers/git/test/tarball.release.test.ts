import { join } from 'node:path';
import { connectForTest } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { NODE_VERSIONS, packed } from '../../../tooling/release/src/packed.ts';
import { makeRepository } from './start.ts';

const launchOn = packed(join(import.meta.dirname, '..'));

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
