import { execFileSync, execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const TOP: string = join(import.meta.dirname, '../../..');

export interface Manifest {
  name: string;
  version: string;
  description: string;
  private?: boolean;
  mcpName?: string;
  license: string;
  engines: { node: string };
  bin?: Record<string, string>;
  repository?: { type: string; url: string; directory: string };
  homepage?: string;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

export interface Package {
  /** From the top of the repository. */
  path: string;
  folder: string;
  manifest: Manifest;
}

export interface Project {
  scope: string;
  namespace: string;
  repository: string | null;
  site: string | null;
}

export const readJson = <T>(...path: string[]): T =>
  JSON.parse(readFileSync(join(...path), 'utf8'));
export const writeJson = (path: string, value: unknown): void =>
  writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`);

export const project = (): Project => readJson(TOP, 'toolyard.json');

/** The packages that go to npm. */
export function publicPackages(): Package[] {
  return ['packages', 'servers']
    .flatMap((group) => readdirSync(join(TOP, group)).map((name) => `${group}/${name}`))
    .filter((path) => existsSync(join(TOP, path, 'package.json')))
    .map((path) => ({
      path,
      folder: join(TOP, path),
      manifest: readJson<Manifest>(TOP, path, 'package.json'),
    }))
    .filter(({ manifest }) => !manifest.private);
}

export const servers = (): Package[] => publicPackages().filter(({ manifest }) => manifest.mcpName);

/** Runs a fixed line. It goes through a shell, since on Windows npm and pnpm are batch files. */
export function run(line: string, cwd = TOP): void {
  execSync(line, { cwd, stdio: 'inherit' });
}

/** The files that git tracks, or would. */
export function sourceFiles(): string[] {
  const listed = execFileSync(
    'git',
    ['ls-files', '-z', '--cached', '--others', '--exclude-standard'],
    { cwd: TOP, encoding: 'utf8' },
  );
  return listed.split('\0').filter((path) => path && existsSync(join(TOP, path)));
}
