// Runs the tests, or those files whose names are given, on Windows or under Wine.
import { spawnSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stage } from './stage.ts';
import { hasWine, Wine } from './wine.ts';

/** Many users have a space or an accent in every path. */
const FOLDER = 'Zoë 思';
const names = process.argv.length > 2 ? process.argv.slice(2) : ['*'];
const args = [
  '--test',
  '--test-reporter=spec',
  '--test-concurrency=2',
  ...names.map((name) => `test/${name}.windows.mjs`),
];

async function onWindows(scratch: string): Promise<number | null> {
  const cwd = join(scratch, FOLDER);
  await stage(cwd);
  return spawnSync(join(cwd, 'node.exe'), args, { cwd, stdio: 'inherit' }).status;
}

async function underWine(scratch: string): Promise<number | null> {
  if (!hasWine())
    throw new Error('This needs Wine. On Debian: apt-get install wine wine64 binutils');
  using wine = new Wine(scratch);
  wine.setUp();
  const cwd = join(wine.driveC, FOLDER);
  await stage(cwd);
  const { status, output } = wine.run([`C:\\${FOLDER}\\node.exe`, ...args], cwd);
  console.log(output);
  return status;
}

const scratch = await mkdtemp(join(tmpdir(), 'toolyard-windows-'));
try {
  process.exitCode = (await (process.platform === 'win32' ? onWindows : underWine)(scratch)) ?? 1;
} finally {
  await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
}
