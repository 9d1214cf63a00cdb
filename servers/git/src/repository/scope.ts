import { existsSync, realpathSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { expandHome } from '@toolyard/host';
import { type CallContext, Confinement, ToolError, UsageError } from '@toolyard/kit';
import { gitEnvironment } from '../git/environment.ts';
import { repositoriesIn, repositoryAround } from './locate.ts';
import { inspect, type Layout, Repository, type Settings } from './repository.ts';

const MAX_NAMED = 20;

/** Which repositories the server may use, and which one a call means. */
export class Scope {
  // Credentials are judged file by file, inside each repository.
  readonly #confinement = new Confinement([], { allowCredentials: true });
  readonly #layouts = new Map<string, Promise<Layout>>();
  readonly #settings: Settings;

  constructor(named: string[], settings: Omit<Settings, 'env'> & { allowRemote: boolean }) {
    this.#settings = { ...settings, env: gitEnvironment(settings.allowRemote) };
    const folders = named.map((path) => realpathSync.native(resolve(expandHome(path))));
    const empty = folders.find((folder) => !widened(folder));
    if (empty) throw new UsageError(`${empty} is not a git repository, and holds none.`);
    if (named.length > 0) this.#allow(folders);
    else this.useRoots([]);
  }

  /** With no root that leads to a repository, the one around the working directory. */
  useRoots(roots: string[]): void {
    const useful = roots.filter((root) => existsSync(root) && widened(root));
    const around = repositoryAround(process.cwd());
    this.#allow(useful.length > 0 || !around ? useful : [around]);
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
    const layout = this.#layouts.get(root) ?? inspect(root, this.#settings.env);
    this.#layouts.set(root, layout);
    try {
      return new Repository(await layout, this.#settings, signal);
    } catch (error) {
      this.#layouts.delete(root);
      throw error;
    }
  }

  #rootOf(requested: string | undefined): string {
    if (this.#confinement.folders.length === 0) {
      throw new ToolError('No repository is known.', {
        hint: 'Start the server with -r and its path, inside one, or from a local client that offers roots.',
      });
    }
    if (!requested) return onlyOne(this.repositories);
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
  const more = repositories.length > MAX_NAMED ? ', and more that git_list shows' : '';
  return `The repositories are ${repositories.slice(0, MAX_NAMED).join(', ')}${more}.`;
}
