// Gives each changed package its next version, and brings the generated files into step.
import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { VERSIONS_FOLDER } from '@toolyard/catalog/sources';
import { bundledBy } from './bundlers.ts';
import { publicPackages, readJson, run, servers, TOP } from './workspace.ts';

const PLAN = 'node_modules/release-plan.json';

/** A server's listing goes on changing after a release, so each version is copied as it is released. */
function keepVersions(): void {
  for (const { folder, manifest } of servers()) {
    const kept = join(folder, VERSIONS_FOLDER, manifest.version);
    for (const name of existsSync(kept) ? [] : ['server.json', 'capabilities.json'])
      cpSync(join(folder, name), join(kept, name));
  }
}

run(`changeset status --output ${PLAN}`);
const { releases } = readJson<{ releases: { name: string; changesets: string[] }[] }>(TOP, PLAN);
rmSync(join(TOP, PLAN));
const changed = releases.filter(({ changesets }) => changesets.length > 0).map(({ name }) => name);

for (const [name, held] of bundledBy(publicPackages())) {
  const reasons = held.filter((other) => changed.includes(other));
  if (reasons.length === 0) continue;
  const text = `---\n'${name}': patch\n---\n\nHolds the new ${reasons.join(', ')}.\n`;
  writeFileSync(join(TOP, '.changeset', `bundled-in-${name.split('/')[1]}.md`), text);
}

keepVersions();
run('changeset version');
run('pnpm generate');
run('pnpm format');
keepVersions();
