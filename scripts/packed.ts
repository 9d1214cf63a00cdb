// For release tests: a package as users get it, outside the checkout.
import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';

export const NODE_VERSIONS = ['20', '24'];

interface Installed {
  launchOn: (
    version: string,
    command: string,
    args: string[],
  ) => { command: string; args: string[]; env: Record<string, string> };
  remove: () => void;
}

/** Packs a workspace package, and installs the tarball with npm under each version of Node. */
export function installPacked(packageFolder: string): Installed {
  const top = mkdtempSync(join(tmpdir(), 'toolyard-packed-'));
  execSync(`pnpm pack --out "${join(top, 'package.tgz')}"`, { cwd: packageFolder });

  const launchOn: Installed['launchOn'] = (version, command, args) => {
    const cwd = mkdtempSync(join(top, `node${version}-`));
    writeFileSync(join(cwd, 'package.json'), '{}');
    const env = { PATH: `${dirname(nodeBinary(version, top))}${delimiter}${process.env.PATH}` };
    const run = (line: string): string =>
      execSync(line, { cwd, env: { ...process.env, ...env }, encoding: 'utf8' });
    if (!run('node --version').startsWith(`v${version}.`))
      throw new Error(`Node ${version} is not first on PATH`);
    run('npm install --no-audit --no-fund ../package.tgz');
    return { command: join(cwd, 'node_modules/.bin', command), args, env };
  };
  return { launchOn, remove: () => rmSync(top, { recursive: true }) };
}

function nodeBinary(version: string, cwd: string): string {
  return execSync(`npx --yes --package node@${version} node -p process.execPath`, {
    cwd,
    encoding: 'utf8',
  }).trim();
}
