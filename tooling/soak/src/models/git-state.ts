// A repository as plain git and a plain walk see it.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';

/** By path: a mode in octal, a space, and the content or the link's target. One character is one byte. */
export type Files = Record<string, string>;

export interface State {
  files: Files;
  index: string;
  refs: string;
  head: string;
  stashes: string;
  operation: string[];
}

const OPERATION = /^(MERGE_(HEAD|MSG|MODE)|CHERRY_PICK_HEAD|REVERT_HEAD|BISECT_|sequencer|rebase-)/;
const LINK_MODE = '120777';

export function blobIdOf(content: string): string {
  return createHash('sha1').update(`blob ${content.length}\0${content}`, 'latin1').digest('hex');
}

/** `rebase --apply` can leave a file and a folder of one name on one side of a conflict. No command writes that again. */
function withoutClashes(index: string): string {
  return index.replace(/^M \d+ \w+ (\d\t.*)\n/gm, (line, place) =>
    index.includes(`${place}/`) ? '' : line,
  );
}

export class Repository {
  readonly root: string;
  readonly #env: Record<string, string>;
  /** git's answers by the bytes that they come from, since processes take most of the time. */
  readonly #answers = new Map<string, string>();

  constructor(root: string, env: Record<string, string>) {
    this.root = root;
    this.#env = env;
  }

  /** What git printed, or undefined if it failed. */
  git(...args: string[]): string | undefined {
    const options = { cwd: this.root, env: this.#env, encoding: 'latin1' } as const;
    const { status, stdout } = spawnSync('git', args, options);
    return status === 0 ? stdout : undefined;
  }

  pathOf(name: string): Buffer {
    return Buffer.from(`${this.root}/${name}`, 'latin1');
  }

  walk(folder: string, isWanted: (name: string) => boolean = () => true): Files {
    const files: Files = {};
    for (const name of readdirSync(this.pathOf(folder), 'latin1').filter(isWanted).sort()) {
      const path = this.pathOf(folder + name);
      const stats = lstatSync(path);
      if (stats.isDirectory()) Object.assign(files, this.walk(`${folder}${name}/`));
      else {
        const content = stats.isFile()
          ? readFileSync(path, 'latin1')
          : readlinkSync(path, 'latin1');
        files[folder + name] = `${stats.mode.toString(8)} ${content}`;
      }
    }
    return files;
  }

  /** The working tree, and with it all of `.git` but the objects. */
  everything(withGit: boolean): Files {
    return {
      ...this.walk('', (name) => name !== '.git'),
      ...this.walk('.git/', (name) => withGit && name !== 'objects'),
    };
  }

  /** Writes a file or a link, in place of whatever is in the way. */
  put(name: string, value: string): void {
    const [mode = '', content = ''] = value.split(/ (.*)/s);
    const parts = name.split('/');
    for (let depth = 1; depth < parts.length; depth++) {
      const folder = this.pathOf(parts.slice(0, depth).join('/'));
      if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) continue;
      rmSync(folder, { force: true });
      mkdirSync(folder);
    }
    const path = this.pathOf(name);
    this.remove(name);
    if (mode === LINK_MODE) symlinkSync(Buffer.from(content, 'latin1'), path);
    else {
      writeFileSync(path, content, 'latin1');
      chmodSync(path, Number.parseInt(mode, 8));
    }
  }

  remove(name: string): void {
    const [folder] = name.split(/\/(?=[^/]*$)/, 1);
    const isReachable =
      folder === name ||
      lstatSync(this.pathOf(`${folder}`), { throwIfNoEntry: false })?.isDirectory();
    if (isReachable) rmSync(this.pathOf(name), { recursive: true, force: true });
  }

  /** Goes back to what `everything` gave. */
  reset(wanted: Files, withGit: boolean): void {
    const now = this.everything(withGit);
    for (const name of Object.keys(now)) if (!(name in wanted)) this.remove(name);
    // git takes even an empty one of these for an operation under way.
    for (const name of withGit ? ['sequencer', 'rebase-merge', 'rebase-apply'] : []) {
      if (!Object.keys(wanted).some((path) => path.startsWith(`.git/${name}/`)))
        this.remove(`.git/${name}`);
    }
    for (const [name, value] of Object.entries(wanted)) {
      if (now[name] !== value) this.put(name, value);
    }
  }

  state(): State {
    const read = (name: string): string =>
      existsSync(this.pathOf(name)) ? readFileSync(this.pathOf(name), 'latin1') : '';
    const refFiles = JSON.stringify(this.walk('.git/refs/')) + read('.git/packed-refs');
    return {
      files: this.walk('', (name) => name !== '.git'),
      index: withoutClashes(this.#ask(read('.git/index'), 'ls-files', '--stage', '-v')),
      refs: this.#ask(refFiles, 'show-ref'),
      head: read('.git/HEAD'),
      stashes: read('.git/logs/refs/stash').replace(/^\w+ (\w+) .*\t/gm, '$1 '),
      operation: Object.entries(this.walk('.git/', (name) => OPERATION.test(name))).map(
        ([name, value]) => name + value.slice(value.indexOf(' ')),
      ),
    };
  }

  forgetAnswers(): void {
    this.#answers.clear();
  }

  #ask(source: string, ...args: string[]): string {
    const answer = this.#answers.get(source) ?? this.git(...args) ?? `git ${args[0]} failed`;
    this.#answers.set(source, answer);
    return answer;
  }
}
