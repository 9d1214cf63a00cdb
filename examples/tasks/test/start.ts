import { join } from 'node:path';
import { connectForTest } from '@toolyard/testing';

export const launchOf = (args = []) => ({
  command: process.execPath,
  args: [join(import.meta.dirname, '../dist/bin.cjs'), ...args],
});

/** The built server, behind a real client. */
export const start = (args) => connectForTest(launchOf(args));
