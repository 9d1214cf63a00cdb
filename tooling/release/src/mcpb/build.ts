import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { packExtension } from '@anthropic-ai/mcpb';
import { type Package, readJson, run, servers, TOP, writeJson } from '../workspace.ts';
import { ENTRY_POINT, manifestOf } from './manifest.ts';

/** Those that Claude Desktop runs on, and Linux for the tests. */
const PLATFORMS = /-(darwin|win32|linux)-(x64|arm64)$/;

/**
 * The servers that can work in Claude Desktop's own Node. SQLite's cannot: that Node starts no
 * copy of itself, and on macOS it loads no native module that Anthropic has not signed.
 */
export const serversWithBundle = (): Package[] =>
  servers().filter(({ manifest }) => !manifest.dependencies?.['better-sqlite3']);

/** Writes NAME.mcpb to a folder, and returns its path. */
export async function buildBundle(server: Package, outputFolder: string): Promise<string> {
  const { folder, manifest } = server;
  const stage = mkdtempSync(join(tmpdir(), 'toolyard-mcpb-'));
  try {
    cpSync(join(folder, 'dist'), join(stage, 'dist'), { recursive: true });
    cpSync(join(import.meta.dirname, ENTRY_POINT), join(stage, ENTRY_POINT));
    cpSync(join(TOP, 'LICENSE'), join(stage, 'LICENSE'));
    if (manifest.dependencies) installForEveryPlatform(stage, manifest.dependencies);
    writeJson(join(stage, 'manifest.json'), manifestOf(server));
    const outputPath = join(outputFolder, `${basename(folder)}.mcpb`);
    // It validates the manifest first.
    if (!(await packExtension({ extensionPath: stage, outputPath, silent: true })))
      throw new Error(`${outputPath} could not be built.`);
    return outputPath;
  } finally {
    rmSync(stage, { recursive: true });
  }
}

/** Claude Desktop installs nothing itself, and one bundle serves every system. */
function installForEveryPlatform(stage: string, dependencies: Record<string, string>): void {
  const install = (wanted: object): void => {
    writeJson(join(stage, 'package.json'), { private: true, dependencies: wanted });
    run(
      'npm install --force --ignore-scripts --no-package-lock --no-audit --no-fund --loglevel=error',
      stage,
    );
  };
  install(dependencies);
  const optional = Object.keys(dependencies).flatMap((name) =>
    Object.entries(
      readJson<{ optionalDependencies?: object }>(stage, 'node_modules', name, 'package.json')
        .optionalDependencies ?? {},
    ),
  );
  install({
    ...dependencies,
    ...Object.fromEntries(optional.filter(([name]) => PLATFORMS.test(name))),
  });
  // It names the registry that this machine uses.
  rmSync(join(stage, 'node_modules/.package-lock.json'), { force: true });
}
