import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { temporaryFolder } from '@toolyard/testing';

export const CLI = join(import.meta.dirname, '../dist/bin.cjs');

/** A home folder with a project in it, and the built CLI to run there. */
export function newHome(files = {}) {
  const home = temporaryFolder({ 'project/': '', ...files });
  const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home };
  const project = join(home, 'project');
  const run = async (args, more = {}, cwd = project) => {
    const child = spawn(
      process.execPath,
      [CLI, ...(Array.isArray(args) ? args : args.split(' '))],
      {
        cwd,
        env: { ...env, ...more },
        stdio: ['ignore', 'pipe', 'pipe'],
      },
    );
    const [stdout, stderr, [code]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return {
      code,
      stdout,
      stderr,
      get json() {
        return JSON.parse(stdout);
      },
    };
  };
  return { home, project, env, run, read: (path) => readFileSync(join(home, path), 'utf8') };
}
