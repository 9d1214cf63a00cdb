// For release tests: a package as users get it, outside the checkout.
import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, join } from 'node:path';
import type { Launch } from '@toolyard/testing';
import { afterAll } from 'vitest';

export const NODE_VERSIONS = ['20', '24'];

/** On Node 20, better-sqlite3 is compiled where GitHub is out of reach. Optimizing it takes minutes. */
const QUICK_COMPILE = { CFLAGS: '-O0', CXXFLAGS: '-O0', JOBS: 'max' };

type LaunchOn = (
  version: string,
  command: string,
  args: string[],
) => Launch & { env: Record<string, string> };

/**
 * Returns a function that installs something with npm under a version of Node, once, and says how to
 * start one of its commands. `make` gets a folder to work in, and returns what npm is to install.
 */
export function installed(make: (folder: string) => string[]): LaunchOn {
  const top = mkdtempSync(join(tmpdir(), 'toolyard-packed-'));
  afterAll(() => rmSync(top, { recursive: true }));
  let sources: string[] | undefined;
  const projects = new Map<string, { cwd: string; env: Record<string, string> }>();

  return (version, command, args) => {
    sources ??= make(top);
    const { cwd, env } = projects.get(version) ?? install(sources, version, top);
    projects.set(version, { cwd, env });
    return { command: join(cwd, 'node_modules/.bin', command), args, env };
  };
}

/** As `installed`, for the tarballs of workspace packages. */
export function packed(...packageFolders: string[]): LaunchOn {
  return installed((folder) =>
    packageFolders.map((cwd) => {
      const tarball = join(folder, `${basename(cwd)}.tgz`);
      execSync(`pnpm pack --out "${tarball}"`, { cwd });
      return tarball;
    }),
  );
}

function install(
  sources: string[],
  version: string,
  top: string,
): { cwd: string; env: Record<string, string> } {
  const cwd = mkdtempSync(join(top, `node${version}-`));
  writeFileSync(join(cwd, 'package.json'), '{}');
  const node = execSync(`npx --yes --package node@${version} node -p process.execPath`, {
    cwd: top,
    encoding: 'utf8',
  }).trim();
  // Nothing of this workspace may help.
  const path = (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => !folder.includes('node_modules'));
  const env = { PATH: [dirname(node), join(cwd, 'node_modules/.bin'), ...path].join(delimiter) };
  const run = (line: string): string =>
    execSync(line, { cwd, env: { ...process.env, ...QUICK_COMPILE, ...env }, encoding: 'utf8' });
  if (!run('node --version').startsWith(`v${version}.`))
    throw new Error(`Node ${version} is not first on PATH`);
  run(`npm install --allow-git=all --no-audit --no-fund "${sources.join('" "')}"`);
  return { cwd, env };
}
