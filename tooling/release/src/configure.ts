// Carries toolyard.json to every file that has to spell its values out.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withInstallSection } from './install-sections.ts';
import {
  type Manifest,
  project,
  publicPackages,
  readJson,
  run,
  sourceFiles,
  TOP,
  writeJson,
} from './workspace.ts';

const settings = project();
const { scope, namespace, repository, site } = settings;
const rules: [boolean, string][] = [
  [/^@[a-z0-9][a-z0-9-]*$/.test(scope), 'scope must be like @acme'],
  [/^[a-zA-Z0-9-]+(\.[a-zA-Z0-9-]+)+$/.test(namespace), 'namespace must be like io.github.acme'],
  [
    !repository || /^https:\/\/github\.com\/[\w-]+\/[\w.-]+$/.test(repository),
    'repository must be like https://github.com/acme/toolyard, or null',
  ],
  [!site || /^https:\/\/[^/]+$/.test(site), 'site must be like https://mcp.example.com, or null'],
];
for (const [, rule] of rules.filter(([isKept]) => !isKept))
  throw new Error(`In toolyard.json, ${rule}.`);

function rewrite(path: string, change: (text: string) => string): void {
  const text = readFileSync(path, 'utf8');
  if (change(text) !== text) writeFileSync(path, change(text));
}

const { name, mcpName = '' } = readJson<Manifest>(TOP, 'servers/filesystem/package.json');
const [oldScope, oldNamespace] = [name, mcpName].map((full) => `${full.split('/')[0]}/`) as [
  string,
  string,
];
for (const path of sourceFiles().filter((file) => /\.(tsx?|json|md|ya?ml)$/.test(file))) {
  rewrite(join(TOP, path), (text) =>
    text.replaceAll(oldScope, `${scope}/`).replaceAll(oldNamespace, `${namespace}/`),
  );
}

for (const { path, folder, manifest } of publicPackages()) {
  // npm refuses provenance for a package that does not name its repository.
  manifest.repository = repository
    ? { type: 'git', url: `git+${repository}.git`, directory: path }
    : undefined;
  manifest.homepage = site
    ? site + (manifest.mcpName ? `/servers/${manifest.mcpName}` : '')
    : undefined;
  writeJson(join(folder, 'package.json'), manifest);
}
for (const entry of [
  ...publicPackages(),
  { path: '', manifest: readJson<Manifest>(TOP, 'package.json') },
]) {
  rewrite(join(TOP, entry.path, 'README.md'), (readme) =>
    withInstallSection(readme, entry, settings),
  );
}

run('pnpm install --no-frozen-lockfile');
run('pnpm format');
run('pnpm generate');
