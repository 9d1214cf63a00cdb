// Downloads what the rehearsal needs, and then runs it where only loopback can be reached.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { copyRepository } from './copy.ts';
import { download } from './local-registry.ts';
import { type Manifest, publicPackages, readJson, run, TOP } from './workspace.ts';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'toolyard-rehearsal-')));
try {
  const { standalone } = readJson<{ standalone: Record<string, string> }>(
    TOP,
    'packages/cli/dist/template.json',
  );
  const { devDependencies: ofNewProject }: Manifest = JSON.parse(standalone['package.json'] ?? '');
  const ours = publicPackages().map(({ manifest }) => manifest);
  const theirs = [ofNewProject, ...ours.map(({ dependencies }) => dependencies)]
    .flatMap((ranges = {}) => Object.entries(ranges))
    .filter(([name]) => !ours.some((manifest) => manifest.name === name));
  download(join(folder, 'dependencies'), Object.fromEntries(theirs));
  copyRepository(join(folder, 'repository'));
  // A new server makes pnpm resolve again, offline. This caches the metadata that it then needs.
  run('pnpm install --no-frozen-lockfile --no-prefer-frozen-lockfile', join(folder, 'repository'));
  process.env.REHEARSAL = folder;
  run('node tooling/scripts/offline.ts vitest run --config vitest.release.config.ts');
} finally {
  rmSync(folder, { recursive: true, force: true });
}
