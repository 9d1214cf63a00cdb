import { join } from 'node:path';
import { listingOf } from '@toolyard/kit';
import { generatedFilesSuite } from '@toolyard/testing';
import { server } from '../src/server.ts';
import { launchOf } from './start.ts';

generatedFilesSuite({
  folder: join(import.meta.dirname, '..'),
  listing: listingOf(server),
  launch: () => launchOf([]),
  // The official server's list, which has five tools fewer.
  maxToolListSize: 12_983,
});
