import { spawnSync } from 'node:child_process';
import { join, relative, sep } from 'node:path';
import { commandPath, programPath } from '@toolyard/host';
import { UsageError } from '../errors.ts';

const USUAL_BASES = ['origin/main', 'main'];

/** The commit that a contribution started from. */
export class Base {
  readonly #top: string;
  readonly #commit: string;

  private constructor(top: string, commit: string) {
    this.#top = top;
    this.#commit = commit;
  }

  /** Undefined outside a repository or without git, where nothing was listed before. */
  static find(top: string, ref: string | undefined): Base | undefined {
    if (!ref && !commandPath('git')) return undefined;
    const commit = (ref ? [ref] : USUAL_BASES)
      .map((name) => git(top, 'merge-base', '--end-of-options', name, 'HEAD')?.trim())
      .find(Boolean);
    if (ref && !commit) throw new UsageError(`git finds no commit that ${ref} and HEAD share.`);
    return commit ? new Base(top, commit) : undefined;
  }

  /** A file's text then, if it was there. */
  read(path: string): string | undefined {
    return git(
      this.#top,
      'show',
      `${this.#commit}:./${relative(this.#top, path).replaceAll(sep, '/')}`,
    )?.replace(/^\ufeff/, '');
  }

  /** The files that were added, changed or removed since, committed or not. */
  changedFiles(): string[] {
    const lists = [
      git(this.#top, 'diff', '--name-only', '--no-renames', '--relative', '-z', this.#commit),
      git(this.#top, 'ls-files', '--others', '--exclude-standard', '-z'),
    ];
    return lists
      .join('')
      .split('\0')
      .filter(Boolean)
      .map((path) => join(this.#top, path));
  }
}

function git(cwd: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync(programPath('git'), args, {
    cwd,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return status === 0 ? stdout : undefined;
}
