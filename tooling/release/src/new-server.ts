// Makes a working server under servers/.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { type Manifest, readJson, run, TOP, writeJson } from './workspace.ts';

const args = process.argv.slice(2);
const made = spawnSync(
  process.execPath,
  [join(TOP, 'packages/cli/dist/bin.cjs'), 'new', '--workspace', '--json', ...args],
  {
    cwd: TOP,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  },
);
if (made.status !== 0) process.exit(made.status ?? 1);
// The CLI has held it to letters, digits and hyphens.
const path = `servers/${JSON.parse(made.stdout).name.split('/')[1]}`;

// An install from git gives the commands that the top package.json names.
const top = readJson<Manifest>(TOP, 'package.json');
for (const [command, script] of Object.entries(
  readJson<Manifest>(TOP, path, 'package.json').bin ?? {},
)) {
  top.bin = { ...top.bin, [command]: `${path}/${script}` };
}
writeJson(join(TOP, 'package.json'), top);

run('pnpm install --no-frozen-lockfile');
run(`node tooling/scripts/turbo.ts run build --filter=./${path} --output-logs=errors-only`);
run(`vitest run ${path}/test/generated --update`);
run(`biome format --write package.json ${path}`);
console.log(
  `\nMade ${path}. Its tools are in ${path}/src/tools, and its README says how to try it.`,
);
