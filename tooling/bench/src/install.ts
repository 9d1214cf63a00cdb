import { execSync } from 'node:child_process';
import { globSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LocalRegistry } from '@toolyard/release/local-registry';
import { race, timeStart } from './measure.ts';
import { MIRROR_FOLDER, OFFICIAL_FILESYSTEM, TOP } from './peers.ts';
import { heading, reportAmount, reportTimes } from './report.ts';

const NAMES = { ours: '@toolyard/server-filesystem', peer: OFFICIAL_FILESYSTEM };

export async function benchInstall(work: string): Promise<void> {
  using registry = await LocalRegistry.start(join(work, 'registry'));
  await registry.mirror(MIRROR_FOLDER);
  execSync('pnpm publish --no-git-checks', {
    cwd: join(TOP, 'servers/filesystem'),
    env: { ...process.env, ...registry.env },
    stdio: 'pipe',
  });

  const firstRun = (who: keyof typeof NAMES) => (): Promise<number> => {
    rmSync(join(work, who), { recursive: true, force: true });
    const launch = {
      command: 'npx',
      args: ['-y', NAMES[who], work],
      cwd: work,
      env: { ...registry.env, npm_config_cache: join(work, who) },
    };
    return timeStart(launch, 'list_allowed_directories', {});
  };
  heading(
    'A first npx of the filesystem server, from Verdaccio with an empty cache, to the first answer',
  );
  reportTimes('Time', await race(7, { ours: firstRun('ours'), peer: firstRun('peer') }), {
    faster: 3,
  });

  const filesIn = (folder: string) =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => statSync(join(entry.parentPath, entry.name)));
  const measures: [string, string, (cache: string) => number][] = [
    [
      'Installed',
      'packages',
      (cache) => globSync('_npx/**/node_modules/{[!@.]*,@*/*}/package.json', { cwd: cache }).length,
    ],
    [
      'Downloaded',
      'KB',
      (cache) =>
        filesIn(join(cache, '_cacache/content-v2')).reduce((sum, { size }) => sum + size, 0) / 1000,
    ],
    [
      'Installed, in bytes',
      'KB',
      (cache) => filesIn(join(cache, '_npx')).reduce((sum, { size }) => sum + size, 0) / 1000,
    ],
    [
      'Installed, on disk',
      'KB',
      (cache) =>
        filesIn(join(cache, '_npx')).reduce((sum, { blocks }) => sum + blocks * 512, 0) / 1000,
    ],
  ];
  for (const [name, unit, measure] of measures) {
    const peer = measure(join(work, 'peer'));
    reportAmount(name, unit, { ours: measure(join(work, 'ours')), peer }, peer);
  }
}
