import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const TIMEOUT_MS = 600_000;
/** Root could write to a read-only file, which Windows lets nobody do. */
function withoutPrivilege(command: string, args: string[]): [string, string[]] {
  if (process.getuid?.() !== 0) return [command, args];
  return ['setpriv', ['--bounding-set=-dac_override', command, ...args]];
}

/** Wine 8 lacks TCP's keep-alive options, so a connection that asks for them fails. */
const NO_KEEP_ALIVE = `
  if (require('node:worker_threads').isMainThread) {
    process.binding('tcp_wrap').TCP.prototype.setKeepAlive = () => 0;
  }`;

export function hasWine(): boolean {
  return spawnSync('wine', ['--version']).status === 0;
}

/** A fresh Windows in a folder, with a wineserver of its own. */
export class Wine implements Disposable {
  readonly driveC: string;
  readonly #folder: string;
  readonly #env: NodeJS.ProcessEnv;

  constructor(folder: string) {
    this.#folder = folder;
    this.driveC = join(folder, 'prefix/drive_c');
    this.#env = {
      PATH: process.env.PATH,
      HOME: folder,
      LC_ALL: 'C.UTF-8',
      WINEPREFIX: join(folder, 'prefix'),
      // Wine gives a hidden console no title, and Node.js 22 may abort on reading an empty one.
      NODE_OPTIONS: '--title=node --require C:/no-keep-alive.cjs',
      WINEDEBUG: '-all',
      // Wine would offer to download .NET and a browser, and add entries to the desktop's menu.
      WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
    };
  }

  setUp(): void {
    mkdirSync(this.driveC, { recursive: true });
    // The server opens Windows programs' files. Left to itself, it would end just as the tests begin.
    const server = withoutPrivilege('wineserver', ['--persistent']);
    execFileSync(...server, { env: this.#env, stdio: 'ignore' });
    const { status, output } = this.run(['winecfg', '-v', 'win10'], this.#folder);
    if (status !== 0) throw new Error(`Wine could not be set up.\n${output}`);
    this.#addProcessPrng();
    writeFileSync(join(this.driveC, 'no-keep-alive.cjs'), NO_KEEP_ALIVE);
  }

  /** Output goes through a file, since Node.js under Wine cannot use a pipe that Linux made. */
  run(args: string[], cwd: string): { status: number | null; output: string } {
    const log = join(this.#folder, 'output');
    const file = openSync(log, 'w');
    const [command, rest] = withoutPrivilege('wine', args);
    const options = { cwd, env: this.#env, timeout: TIMEOUT_MS };
    const { status } = spawnSync(command, rest, { ...options, stdio: ['ignore', file, file] });
    closeSync(file);
    return { status, output: readFileSync(log, 'utf8') };
  }

  [Symbol.dispose](): void {
    for (const flag of ['--kill', '--wait']) spawnSync('wineserver', [flag], { env: this.#env });
  }

  /** Rust programs such as ripgrep need this function. Wine 8 has it only under its older name. */
  #addProcessPrng(): void {
    const exports = join(this.#folder, 'exports.def');
    const library = join(this.driveC, 'windows/system32/bcryptprimitives.dll');
    writeFileSync(exports, 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n');
    execFileSync('ld', ['-m', 'i386pep', '--shared', '--entry=0', exports, '-o', library]);
  }
}
