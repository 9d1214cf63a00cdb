import { chmodSync, globSync, statSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { getMcpConfigForManifest, unpackExtension, validateManifest } from '@anthropic-ai/mcpb';
import { temporaryFolder } from '@toolyard/testing';
import { expect, test } from 'vitest';
import { commandPath } from '../../../packages/host/src/index.ts';
import { buildBundle, serversWithBundle } from '../src/mcpb/build.ts';
import { readJson, TOP } from '../src/workspace.ts';
import { doJob } from './jobs.ts';

/** Claude Desktop's folder for extensions has a space in its name, and no file in it can be run. */
async function unpack(mcpbPath) {
  const outputDir = join(temporaryFolder(), 'Claude Extensions');
  await unpackExtension({ mcpbPath, outputDir, silent: true });
  for (const path of globSync('**', { cwd: outputDir }).map((name) => join(outputDir, name)))
    if (statSync(path).isFile()) chmodSync(path, 0o600);
  return outputDir;
}

/** The user has git and no Node, and the server starts at the top of the disk. */
function inDesktop({ args, env }) {
  const PATH = temporaryFolder();
  symlinkSync(commandPath('git'), join(PATH, 'git'));
  return {
    command: process.execPath,
    args: ['--no-addons', join(import.meta.dirname, 'desktop-host.ts'), ...args],
    env: { ...env, PATH },
    cwd: '/',
  };
}

test.each(serversWithBundle())(
  'the bundle of $path does its job as Claude Desktop starts it',
  async (server) => {
    const extensionPath = await unpack(await buildBundle(server, temporaryFolder()));
    expect(validateManifest(extensionPath)).toBe(true);
    const manifest = readJson(extensionPath, 'manifest.json');
    const files = globSync('**', { cwd: extensionPath });
    expect(files.filter((file) => file.endsWith('.node'))).toEqual([]);
    if (server.manifest.dependencies?.['@vscode/ripgrep']) {
      const programs = ['x64', 'arm64']
        .flatMap((arch) => [`darwin-${arch}/bin/rg`, `win32-${arch}/bin/rg.exe`])
        .map((end) => `node_modules/@vscode/ripgrep-${end}`);
      expect(files).toEqual(expect.arrayContaining(programs));
    }

    await doJob(basename(server.folder), async (operands, switches) => {
      const paths = manifest.user_config.paths?.multiple ? operands : operands[0];
      const config = await getMcpConfigForManifest({
        manifest,
        extensionPath,
        systemDirs: {},
        userConfig: { paths, ...switches },
        pathSeparator: '/',
      });
      expect(JSON.stringify(config)).not.toContain('${');
      return inDesktop(config);
    });
  },
);

test('the SQLite server has no bundle, since it cannot work there', async () => {
  expect(serversWithBundle().map(({ path }) => path)).not.toContain('servers/sqlite');
  const script = join(TOP, 'servers/sqlite/dist/bin.cjs');
  await expect(
    doJob('sqlite', (operands) => inDesktop({ args: [script, ...operands] })),
  ).rejects.toThrow('The SQL process ended');
});
