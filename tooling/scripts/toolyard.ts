// The CLI of this checkout, built first with the servers that `--local` runs.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const TOP = join(import.meta.dirname, '../..');
const filters = ['--filter=./packages/cli', '--filter=./servers/*'];

const build = spawnSync(
  process.execPath,
  ['tooling/scripts/turbo.ts', 'run', 'build', ...filters, '--output-logs=errors-only'],
  { cwd: TOP, encoding: 'utf8' },
);
if (build.status !== 0) {
  console.error(build.stdout + build.stderr);
  process.exit(1);
}
// pnpm runs a script at the top of the repository, and paths are meant from where the person is.
const cwd = process.env.INIT_CWD;
const { status } = spawnSync(
  process.execPath,
  [join(TOP, 'packages/cli/dist/bin.cjs'), ...process.argv.slice(2)],
  { cwd, stdio: 'inherit' },
);
process.exit(status ?? 1);
