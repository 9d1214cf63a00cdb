// Makes the template of `toolyard new` from `examples/starter`, which the tests keep working.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Template } from './src/commands/new.ts';

const TOP = join(import.meta.dirname, '../..');
const STARTER = join(TOP, 'examples/starter');
const TOOLS = ['@types/node', 'tsdown', 'typescript', 'vitest'];

const readJson = (path: string) => JSON.parse(readFileSync(join(TOP, path), 'utf8'));
const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

export function templateOf(): Template {
  const files = Object.fromEntries(
    filesBelow(STARTER).map((path) => [
      relative(STARTER, path).replaceAll('\\', '/'),
      readFileSync(path, 'utf8'),
    ]),
  );
  const { private: _, ...manifest } = readJson('examples/starter/package.json');
  const { devDependencies: tools } = readJson('package.json');
  const devDependencies = Object.fromEntries([
    ...Object.keys(manifest.devDependencies).map((name) => [
      name,
      `^${readJson(`packages/${name.split('/')[1]}/package.json`).version}`,
    ]),
    ...TOOLS.map((name) => [name, tools[name]]),
  ]);
  const scripts = {
    ...manifest.scripts,
    generate: 'tsdown && vitest run --update',
    test: 'tsc --noEmit && tsdown && vitest run',
    prepack: 'tsdown',
  };
  return {
    files: { ...files, 'package.json': asJson(manifest) },
    standalone: {
      'package.json': asJson({ ...manifest, scripts, devDependencies }),
      'tsconfig.json': asJson(readJson('tsconfig.base.json'))
        .replaceAll(`\${configDir}/`, '')
        .replace('"rootDir": "src"', '"rootDir": "."'),
      'vitest.config.ts':
        '// Each test starts a real process.\nexport default { test: { testTimeout: 60_000 } };\n',
      '.gitignore': 'node_modules/\ndist/\n',
      'README.md': (files['README.md'] ?? '')
        .replaceAll(
          'npx -y pnpm@12 toolyard',
          `npm run build\nnpx -y ${readJson('packages/cli/package.json').name}`,
        )
        .replaceAll('npx -y pnpm@12', 'npm run'),
    },
  };
}

function filesBelow(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !['node_modules', 'dist', '.turbo'].includes(name))
    .flatMap((entry) =>
      entry.isDirectory() ? filesBelow(join(folder, entry.name)) : [join(folder, entry.name)],
    );
}
