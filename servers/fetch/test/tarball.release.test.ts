import { join } from 'node:path';
import { connectForTest } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { NODE_VERSIONS, packed } from '../../../tooling/release/src/packed.ts';
import { launchOf, pdfOf, serveSite, typed } from './start.ts';

const launchOn = packed(join(import.meta.dirname, '..'));

test.each(NODE_VERSIONS)('the tarball reads a page and a PDF on Node %s', async (version) => {
  const { url, host } = await serveSite({
    '/robots.txt': typed('text/plain', 'User-agent: *\nDisallow: /no'),
    '/': typed('text/html;charset=shift_jis', Buffer.from('<h1>\x93\xfa\x96\x7b</h1>', 'latin1')),
    '/pdf': typed('application/pdf', pdfOf('On paper')),
  });
  const launch = launchOn(version, 'toolyard-fetch', ['--allow-host', host]);
  const { call } = await connectForTest({ ...launch, env: { ...launch.env, ...launchOf([]).env } });
  expect(await call('fetch', { url })).toSucceed(/# 日本/);
  expect(await call('fetch', { url: `${url}/pdf` })).toSucceed(/On paper/);
  expect(await call('fetch', { url: `${url}/no` })).toFailWith('robots.txt');
});
