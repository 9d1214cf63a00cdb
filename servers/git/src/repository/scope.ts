import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { nativePath } from '@toolyard/host';
import { type CallContext, Confinement, ToolError, UsageError } from '@toolyard/kit';
import { gitEnvironment } from '../git/environment.ts';
import { repositoriesIn, repositoryAround } from './locate.ts';
import { inspect, type Layout, Repository, type Settings } from './repository.ts';

const MAX_NAMED = 20;
const HOW_TO_NAME =
  'Start the server with -r and its path, inside one, or from a local client that offers roots.';

/** Which repositories the server may use, and which one a call means. */
export class Scope {
  // Credentials are judged file by file, inside each repository.
  readonly #confinement = new Confinement([], { allowCredentials: true });
  readonly #layouts = new Map<string, Promise<Layout>>();
  readonly settings: Settings;

  constructor(named: string[], settings: Omit<Settings, 'env'> & { allowRemote: boolean }) {
    this.settings = { ...settings, env: gitEnvironment(settings.allowRemote) };
    const folders = named.map((path) => realpathSync.native(resolve(nativePath(path))));
    const file = folders.find((folder) => !widened(folder) && !statSync(folder).isDirectory());
    if (file) throw new UsageError(`${file} is not a folder, nor in a git repository.`);
    if (named.length > 0) this.#allow(folders);
    else this.useRoots([]);
  }

  /** With no root that leads to a repository, the one around the working directory. */
  useRoots(roots: string[]): void {
    const existing = roots.filter((root) => existsSync(root));
    const useful = existing.filter(widened);
    const around = repositoryAround(process.cwd());
    // The others come last, and are there for git_init.
    this.#allow([...(useful.length > 0 || !around ? useful : [around]), ...existing]);
  }

  get repositories(): string[] {
    return [...new Set(this.#confinement.folders.flatMap(({ path }) => repositoriesIn(path)))];
  }

  /** `requested` is a path in a repository, or its folder's name. */
  async open(
    requested: string | undefined,
    { signal }: Pick<CallContext, 'signal'>,
  ): Promise<Repository> {
    const root = this.#rootOf(requested);
    const layout = this.#layouts.get(root) ?? inspect(root, this.settings.env);
    this.#layouts.set(root, layout);
    try {
      return new Repository(await layout, this.settings, signal);
    } catch (error) {
      this.#layouts.delete(root);
      throw error;
    }
  }

  /** The repository that a path is in, or else the allowed folder itself, whose init may be undone. */
  placeOf(requested: string): string {
    try {
      return this.#rootOf(requested);
    } catch {
      return this.#confinement.resolve(requested, 'write');
    }
  }

  /** Whether the server may change the repository at a real path. */
  allows(root: string): boolean {
    return !this.#confinement.refusal(root, 'write');
  }

  /** Resolves after every `open` that has begun, so that a call can keep its place behind those. */
  async whenOpened(): Promise<void> {
    await Promise.allSettled(this.#layouts.values());
    await nextTurn();
  }

  /** An allowed folder that can become a repository. It need not exist yet. */
  openVacant(requested: string | undefined, { signal }: Pick<CallContext, 'signal'>): Repository {
    const folders = this.#folders();
    const vacant = folders.filter((folder) => !widened(folder));
    const [only, second] = vacant.length > 0 ? vacant : folders;
    if (!requested && second) {
      throw new ToolError('Say which folder, in repo_path.', {
        hint: `The allowed folders are ${folders.join(', ')}.`,
      });
    }
    const root = this.#confinement.resolve(requested || (only as string), 'write');
    const around = repositoryAround(root);
    if (around === root) throw new ToolError(`${root} is a repository already.`);
    // Either way, one repository would hide the files of another.
    if (around) throw new ToolError(`${root} is inside the repository ${around}.`);
    const [inside] = repositoriesIn(root);
    if (inside) {
      throw new ToolError(`${root} holds the repository ${inside}.`, {
        hint: 'Name a folder of its own in repo_path.',
      });
    }
    const gitDir = join(root, '.git');
    const repository = new Repository(
      { root, gitDir, commonDir: gitDir, isBare: false },
      this.settings,
      signal,
    );
    if (repository.isShut('.'))
      throw new ToolError(`Access denied: ${root} is a well-known place for credentials.`);
    return repository;
  }

  #folders(): string[] {
    const folders = this.#confinement.folders.map(({ path }) => path);
    if (folders.length > 0) return folders;
    throw new ToolError('No repository is known.', { hint: HOW_TO_NAME });
  }

  #rootOf(requested: string | undefined): string {
    const folders = this.#folders();
    if (!requested) {
      const { repositories } = this;
      if (repositories.length > 0) return onlyOne(repositories);
      throw new ToolError(`No repository is known: there is none in ${folders.join(', ')}.`, {
        hint: listing([]),
      });
    }
    const isBareName = !/[\\/]|^\.|^~/.test(requested);
    const named = isBareName
      ? this.repositories.filter((path) => basename(path) === requested)
      : [];
    if (named.length > 0) return onlyOne(named);

    const path = this.#confinement.resolve(requested, 'read');
    if (!existsSync(path)) throw new ToolError(`${requested} does not exist.`);
    const root = repositoryAround(path);
    if (root && !this.#confinement.refusal(root, 'read')) return root;
    throw new ToolError(`${requested} is not in a git repository.`, {
      hint: listing(this.repositories),
    });
  }

  #allow(folders: string[]): void {
    this.#confinement.setFolders(
      folders.map((folder) => ({ path: widened(folder) ?? folder, readOnly: false })),
    );
  }
}

/** A folder that holds repositories stands for itself; any other, for the repository around it. */
function widened(folder: string): string | undefined {
  return repositoriesIn(folder).length > 0 ? folder : repositoryAround(folder);
}

function onlyOne(repositories: string[]): string {
  const [first] = repositories;
  if (first && repositories.length === 1) return first;
  throw new ToolError('Say which repository, in repo_path.', { hint: listing(repositories) });
}

function listing(repositories: string[]): string {
  if (repositories.length === 0) return `git_init makes one. To use another: ${HOW_TO_NAME}`;
  const more = repositories.length > MAX_NAMED ? ', and more that git_list shows' : '';
  return `The repositories are ${repositories.slice(0, MAX_NAMED).join(', ')}${more}.`;
}
