import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { isCredentialPath, isForeignShare, nativePath, realEntry, realPath } from '@toolyard/host';
import { notice, ToolError } from '@toolyard/kit';
import { configured, READ_FLAGS, WRITE_FLAGS } from '../git/environment.ts';
import { complaintOf, failureOf } from '../git/output.ts';
import { type Invocation, runGit } from '../git/process.ts';

export interface Layout {
  /** The top of the working tree, or the bare repository. */
  root: string;
  gitDir: string;
  /** What the worktrees of one repository share. */
  commonDir: string;
  isBare: boolean;
}

export interface Settings {
  env: NodeJS.ProcessEnv;
  allowCredentials: boolean;
  onCommand: (command: string) => void;
}

export interface Outcome {
  succeeded: boolean;
  /** The records of stdout. */
  records: string[];
  /** What git and its hooks said, fit to show. */
  said: string;
}

type Extras = Partial<
  Pick<Invocation, 'input' | 'encoding' | 'separator' | 'takeBytes' | 'env'>
> & {
  /** Settings for this command alone, each as `key=value`. */
  config?: string[];
};

/** Keeps a talkative hook from filling the memory. Lists of paths are never cut. */
const MAX_WRITE_LINES = 200;

/** Asks git where a repository's parts are, once. */
export async function inspect(root: string, env: NodeJS.ProcessEnv): Promise<Layout> {
  const lines: string[] = [];
  const { stderr } = await runGit({
    args: [
      'rev-parse',
      '--is-bare-repository',
      '--absolute-git-dir',
      '--git-common-dir',
      '--show-toplevel',
    ],
    cwd: root,
    env: { ...env, GIT_CEILING_DIRECTORIES: dirname(root) },
    take: (line) => lines.push(line) > 0,
  });
  const [bare, gitDir, commonDir, top] = lines;
  if (!gitDir || !commonDir) throw new ToolError(complaintOf(stderr));
  // core.worktree can point anywhere.
  if (top && realPath(top) !== root) {
    throw new ToolError(`Access denied: the working tree of ${root} is elsewhere, at ${top}.`);
  }
  return { root, gitDir, commonDir: resolve(root, commonDir), isBare: bare === 'true' || !top };
}

/** One repository, for the length of one call. */
export class Repository {
  readonly layout: Layout;
  readonly signal: AbortSignal;
  readonly #settings: Settings;

  constructor(layout: Layout, settings: Settings, signal: AbortSignal) {
    this.layout = layout;
    this.#settings = settings;
    this.signal = signal;
  }

  withSignal(signal: AbortSignal): Repository {
    return new Repository(this.layout, this.#settings, signal);
  }

  /** For work that must be seen through, even after the call is cancelled. */
  uncancellable(): Repository {
    return this.withSignal(new AbortController().signal);
  }

  get hidesCredentials(): boolean {
    return !this.#settings.allowCredentials;
  }

  /** For answers that reach into history. */
  get shallowNotice(): string {
    return existsSync(join(this.layout.commonDir, 'shallow'))
      ? notice('This is a shallow clone: older history is missing.')
      : '';
  }

  isShut(path: string): boolean {
    return (
      this.hidesCredentials && isCredentialPath(`${this.layout.root.replaceAll(sep, '/')}/${path}`)
    );
  }

  /** A caller's path as git spells it: from the top, with forward slashes. */
  pathOf(requested: string): string {
    const { root } = this.layout;
    const native = nativePath(requested);
    if (isForeignShare(native, [root]))
      throw new ToolError(`${requested} is outside the repository.`);
    const path = relative(
      root,
      isAbsolute(native) ? realEntry(resolve(native)) : resolve(root, native),
    );
    if (path.split(sep)[0] === '..' || isAbsolute(path) || /\0/.test(path)) {
      throw new ToolError(`${requested} is outside the repository.`);
    }
    return path.replaceAll(sep, '/') || '.';
  }

  /** As `pathOf`, for a file whose content will be shown or staged. */
  openPathOf(requested: string): string {
    const path = this.pathOf(requested);
    if (!this.isShut(path)) return path;
    throw new ToolError(
      `Access denied: ${requested} is a well-known place for credentials. The server flag --allow-credentials opens these.`,
    );
  }

  /** Runs a command that only reads, and hands over its output until `take` has enough. */
  async stream(args: string[], take: Invocation['take'], extras: Extras = {}): Promise<void> {
    const { code, stderr } = await this.#run(READ_FLAGS, args, take, extras);
    // grep and its like say "nothing found" with 1, and no word.
    if (code !== 0 && (code !== 1 || /^(fatal|error):/m.test(stderr)))
      throw failureOf(complaintOf(stderr) || 'git failed.');
  }

  async read(args: string[], extras?: Extras): Promise<string[]> {
    const records: string[] = [];
    await this.stream(args, (record) => records.push(record) > 0, extras);
    return records;
  }

  /** The whole output of a command that only reads, byte for byte. */
  async readBytes(args: string[], extras?: Extras): Promise<Buffer> {
    const chunks: Buffer[] = [];
    await this.read(args, { ...extras, takeBytes: (chunk) => chunks.push(chunk) });
    return Buffer.concat(chunks);
  }

  /** The full id of a revision, if there is such a thing. */
  async idOf(revision: string): Promise<string | undefined> {
    return (await this.read(['rev-parse', '--quiet', '--verify', revision]).catch(() => []))[0];
  }

  /** Runs a command that changes something, as the user's own git would. */
  async attempt(args: string[], extras: Extras = {}): Promise<Outcome> {
    const records: string[] = [];
    const take = (record: string): boolean => {
      if (records.length < MAX_WRITE_LINES) records.push(record);
      return true;
    };
    const { code, stderr } = await this.#run(WRITE_FLAGS, args, take, extras);
    return {
      succeeded: code === 0,
      records,
      said: complaintOf([...records, stderr].join('\n').trim()),
    };
  }

  async write(args: string[], extras?: Extras): Promise<Outcome> {
    const outcome = await this.attempt(args, extras);
    if (!outcome.succeeded)
      throw failureOf(outcome.said || `git ${args[0]} failed, and a hook may be why.`);
    return outcome;
  }

  #run(
    flags: string[],
    args: string[],
    take: Invocation['take'],
    extras: Extras,
  ): ReturnType<typeof runGit> {
    this.#settings.onCommand(args[0] ?? '');
    const env = extras.env ? { ...this.#settings.env, ...extras.env } : this.#settings.env;
    return runGit({
      ...extras,
      args: [...flags, ...configured(extras.config ?? []), ...args],
      cwd: this.layout.root,
      env,
      signal: this.signal,
      take,
    });
  }
}

export function literal(path: string): string {
  return path === '.' ? '.' : `:(literal)${path}`;
}
