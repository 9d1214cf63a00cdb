import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import {
  closeSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { type ConnectOptions, connect } from '../../../packages/testing/src/client.ts';

/** Holds node.exe and the built commands. */
export const STAGE = dirname(process.execPath);
/** libuv's flag for a file that no other program may open, rename or delete. */
export const EXCLUSIVE = 0x10000000;

/** A Windows user, with a profile of their own and these files in `work`. */
export function newUser(files: Record<string, string | Buffer> = {}) {
  const home = realpathSync.native(mkdtempSync(join(STAGE, 'user-')));
  const work = join(home, 'Work');
  const env = {
    NODE_OPTIONS: process.env.NODE_OPTIONS ?? '',
    USERPROFILE: home,
    APPDATA: join(home, 'AppData\\Roaming'),
    LOCALAPPDATA: join(home, 'AppData\\Local'),
    PATH: [STAGE, join(home, 'bin'), join(process.env.SystemRoot ?? '', 'System32')].join(';'),
  };
  const path = (name: string) => join(work, name);
  const write = (name: string, content: string | Buffer) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  mkdirSync(work);
  for (const [name, content] of Object.entries(files)) write(name, content);

  const start = async (server: string, args: string[], options?: ConnectOptions) => {
    const script = join(STAGE, 'servers', server, 'dist/bin.cjs');
    const launch = { command: process.execPath, args: [script, ...args], env, cwd: work };
    const client = await connect(launch, options);
    after(() => client.close());
    return {
      ...client,
      async succeed(tool: string, input = {}) {
        const { isError, text } = await client.call(tool, input);
        assert(!isError, `${tool} ${JSON.stringify(input)} failed: ${text}`);
        return text;
      },
      async refuse(tool: string, input, reason: RegExp) {
        const { isError, text } = await client.call(tool, input);
        assert(isError && reason.test(text), `${tool} ${JSON.stringify(input)} gave: ${text}`);
      },
    };
  };

  /** Runs the CLI, which must succeed, and gives its output. */
  const toolyard = (...args: string[]) =>
    new Promise<string>((resolve, reject) => {
      const cli = join(STAGE, 'packages/cli/dist/bin.cjs');
      execFile(process.execPath, [cli, ...args], { cwd: work, env }, (error, stdout) =>
        error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
      );
    });

  const read = (name: string) => readFileSync(path(name), 'utf8');
  return { home, work, env, path, read, write, start, toolyard };
}

/** The ways in which models, shells and editors write `C:\a\b`. */
export function spellingsOf(path: string): string[] {
  const [drive, rest] = [path.slice(0, 1).toLowerCase(), path.slice(2).replaceAll('\\', '/')];
  return [
    path,
    path.toLowerCase(),
    `${drive}:${rest}`,
    `/${drive}${rest}`,
    `/mnt/${drive}${rest}`,
    `/${drive}:${rest}`,
    `\\\\?\\${path}`,
    pathToFileURL(path).href,
    `file:///${drive}%3A${rest}`,
  ];
}

/** As Git Bash writes it. */
export const inGitBash = (path: string) => spellingsOf(path)[3] as string;

/** Holds a file for a moment, as a virus scanner does. */
export function scan(path: string): void {
  const descriptor = openSync(path, 'r');
  setTimeout(() => closeSync(descriptor), 150);
}
