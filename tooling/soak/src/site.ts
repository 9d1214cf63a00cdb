import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { createServer, type Server as HttpServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from './random.ts';
import { Server } from './server.ts';

const TOP = join(import.meta.dirname, '../../..');
export const CLI: string = join(TOP, 'packages/cli/dist/bin.cjs');
const LEFTOVER = /\.toolyard-|\.toolyard-tmp$|\.building-|\.lock$|-journal$|\/locks\/./;

/** Where one part of the soak works: a home folder, and the processes that it starts. */
export class Site implements AsyncDisposable {
  readonly home: string = realpathSync(mkdtempSync(join(tmpdir(), 'toolyard-soak-')));
  /** The folder that servers are given. */
  readonly work: string = join(this.home, 'work');
  readonly env: Record<string, string>;
  readonly random: Random;
  readonly #scale: number;
  readonly #servers: Server[] = [];
  readonly #sites: HttpServer[] = [];

  constructor(seed: number, scale: number) {
    this.random = new Random(seed);
    this.#scale = scale;
    // Every process that starts from here inherits this home, and is found by it.
    this.env = { HOME: this.home, PATH: process.env.PATH ?? '' };
    chmodSync(this.home, 0o755);
    mkdirSync(this.work);
    this.write(
      '../.gitconfig',
      '[user]\nname = Soak\nemail = soak@example.com\n[safe]\ndirectory = *\n[gc]\nauto = 0\n',
    );
  }

  rounds(full: number): number {
    return Math.max(2, Math.round(full * this.#scale));
  }

  path(name: string): string {
    return join(this.work, name);
  }

  read(name: string): string {
    return readFileSync(this.path(name), 'utf8');
  }

  write(name: string, content: string | Buffer): void {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
  }

  git(...args: string[]): string {
    return execFileSync('git', args, {
      cwd: this.work,
      env: this.env,
      encoding: 'utf8',
      stdio: 'pipe',
    });
  }

  /** `before` is a program and its arguments, which in turn runs Node. */
  async start(
    name: string,
    args: string[],
    before: string[] = [],
    env: Record<string, string> = {},
  ): Promise<Server> {
    const [command, ...rest] = [
      ...before,
      process.execPath,
      join(TOP, 'servers', name, 'dist/bin.cjs'),
      ...args,
    ] as [string, ...string[]];
    const server = new Server({
      command,
      args: rest,
      cwd: this.work,
      env: { ...this.env, ...env },
    });
    this.#servers.push(server);
    await server.initialize();
    return server;
  }

  /** A web site on loopback. Returns its host and port. */
  async serve(listener: RequestListener): Promise<string> {
    const site = createServer(listener).listen(0, '127.0.0.1');
    this.#sites.push(site);
    await once(site, 'listening');
    return `127.0.0.1:${(site.address() as AddressInfo).port}`;
  }

  /** Waits for the children of a server that was killed. */
  async assertNoProcess(): Promise<void> {
    const own = (): string[] =>
      readdirSync('/proc').filter((pid) => {
        try {
          return (
            /^\d+$/.test(pid) &&
            readFileSync(`/proc/${pid}/environ`, 'latin1').includes(`HOME=${this.home}\0`)
          );
        } catch {
          return false;
        }
      });
    for (let waited = 0; waited < 5000 && own().length > 0; waited += 20) await sleep(20);
    assert.deepEqual(own(), [], 'Processes are left.');
  }

  async assertTidy(): Promise<void> {
    await Promise.all(this.#servers.map((server) => server.close()));
    await this.assertNoProcess();
    const names = execFileSync('find', [this.home], { encoding: 'utf8', maxBuffer: 2 ** 28 }).split(
      '\n',
    );
    assert.deepEqual(
      names.filter((name) => LEFTOVER.test(name)),
      [],
    );
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const server of this.#servers) server.kill();
    for (const site of this.#sites) site.close().closeAllConnections();
    await Promise.all(this.#servers.map(({ closed }) => closed));
    // Not rmSync, which cannot reach the end of a path that generated moves have made too long.
    execFileSync('rm', ['-rf', this.home]);
  }
}
