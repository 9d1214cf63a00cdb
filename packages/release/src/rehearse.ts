// Downloads what the rehearsal needs, and then runs it where only loopback can be reached.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { copyRepository } from './copy.ts';
import { download } from './local-registry.ts';
import { type Manifest, publicPackages, readJson, run, TOP } from './workspace.ts';

const TEMPLATE_TOOLS = ['@types/node', 'tsdown', 'typescript', 'vitest'];

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'toolyard-rehearsal-')));
try {
  const { devDependencies: tools = {} } = readJson<Manifest>(TOP, 'package.json');
  const theirs = publicPackages()
    .flatMap(({ manifest }) => Object.entries(manifest.dependencies ?? {}))
    .filter(([, range]) => !range.startsWith('workspace:'));
  download(
    join(folder, 'dependencies'),
    Object.fromEntries([...TEMPLATE_TOOLS.map((name) => [name, tools[name]]), ...theirs]),
  );
  copyRepository(join(folder, 'repository'));
  run('pnpm install --frozen-lockfile', join(folder, 'repository'));
  process.env.REHEARSAL = folder;
  run('node scripts/offline.ts vitest run --config vitest.release.config.ts');
} finally {
  rmSync(folder, { recursive: true, force: true });
}
