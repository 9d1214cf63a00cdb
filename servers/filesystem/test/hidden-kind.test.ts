import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { Confinement } from '@toolyard/host';
import { temporaryFolder } from '@toolyard/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { hiddenKindOf } from '../src/search/hidden-kind.ts';

// Not through a client, which would have to wait until the file is old enough to be remembered.
test('a file that has changed is looked at again', () => {
  const folders = [{ path: temporaryFolder({ log: 'text' }), readOnly: true }];
  const path = new Confinement(folders).resolve('log', 'read');
  vi.setSystemTime(Date.now() + 60_000);
  onTestFinished(() => void vi.useRealTimers());
  expect(hiddenKindOf(path)).toBeUndefined();
  writeFileSync(path, gzipSync('text'));
  expect([hiddenKindOf(path), hiddenKindOf(path)]).toEqual(['compressed', 'compressed']);
});
