// Builds a folder that holds all that a deployment needs: Next's standalone build and a catalog.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

const [name] = process.argv.slice(2);
if (!name || (existsSync(name) && readdirSync(name).length > 0)) {
  console.error('Usage: pnpm standalone NEW_FOLDER');
  process.exit(2);
}
const out = resolve(name);
const cwd = import.meta.dirname;
const node = (...args: string[]): unknown =>
  execFileSync(process.execPath, args, {
    cwd,
    stdio: 'inherit',
    env: { ...process.env, TOOLYARD_STANDALONE: '1' },
  });

node('next.ts', 'build');
cpSync(join(cwd, '.next-standalone/standalone'), out, { recursive: true, verbatimSymlinks: true });
cpSync(join(cwd, '.next-standalone/static'), join(out, 'apps/registry/.next-standalone/static'), {
  recursive: true,
});
node('../../packages/cli/dist/bin.cjs', 'index', '--out', join(out, 'catalog.db'));
