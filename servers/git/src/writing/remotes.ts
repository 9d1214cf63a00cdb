import { didYouMean, ToolError } from '@toolyard/kit';
import { plainName } from '../git/arguments.ts';
import type { Repository } from '../repository/repository.ts';
import { readHead } from '../state/refs.ts';
import type { Writer } from '../steps/writer.ts';
import { goneBranches } from './gone-branches.ts';

const BRANCH_PREFIX = /^refs\/heads\//;

export async function currentBranch(repository: Repository): Promise<string | undefined> {
  return (await readHead(repository)).branch?.replace(BRANCH_PREFIX, '');
}

/** The configured remotes, and which branch follows which. */
export class Remotes {
  readonly #settings: [key: string, value: string][];

  private constructor(records: string[]) {
    this.#settings = records.map((record) => {
      const [key = '', ...lines] = record.split('\n');
      return [key, lines.join('\n')];
    });
  }

  static async of(repository: Repository): Promise<Remotes> {
    const args = ['config', '-z', '--get-regexp', '^(remote|branch)\\.'];
    return new Remotes(await repository.read(args, { separator: '\0' }));
  }

  upstreamOf(branch: string): { remote: string | undefined; branch: string | undefined } {
    return {
      remote: this.#valuesOf(`branch.${branch}.remote`).at(-1),
      branch: this.#valuesOf(`branch.${branch}.merge`).at(-1)?.replace(BRANCH_PREFIX, ''),
    };
  }

  /** The name of a remote that is already configured, so never a URL or a path. */
  choose(requested: string | undefined, branch: string | undefined): string {
    const names = this.#settings.flatMap(
      ([key]) => /^remote\.(.+)\.(push)?url$/.exec(key)?.[1] ?? [],
    );
    const remotes = [...new Set(names)];
    const tracked = branch && this.upstreamOf(branch).remote;
    const name =
      requested || tracked || (remotes.length === 1 ? remotes[0] : undefined) || 'origin';
    if (remotes.includes(name)) return plainName(name);
    const hint =
      remotes.length === 0
        ? 'The repository has none.'
        : (didYouMean(name, remotes) ?? `The remotes are ${remotes.join(', ')}.`);
    throw new ToolError('That is not the name of a configured remote.', { hint });
  }

  /** Updates only the remote-tracking branches, whatever else the configuration maps or prunes. */
  async fetch(writer: Writer, remote: string): Promise<{ said: string; gone: string[] }> {
    const mapped = this.#valuesOf(`remote.${remote}.fetch`);
    const safe = mapped.filter((refspec) => refspec.split(':')[1]?.startsWith('refs/remotes/'));
    const refspecs = safe.length > 0 ? safe : [`+refs/heads/*:refs/remotes/${remote}/*`];
    const flags = ['--no-prune', '--no-recurse-submodules', '--refmap='];
    const args = ['fetch', ...flags, remote, ...refspecs.map(plainName)];
    const footprint = { refs: ['refs/remotes/', 'refs/tags/'] };
    const { said } = await writer.step(`the fetch from ${remote}`, footprint, () =>
      writer.repository.write(args),
    );
    return { said, gone: await goneBranches(writer.repository.uncancellable(), refspecs) };
  }

  #valuesOf(wanted: string): string[] {
    return this.#settings.filter(([key]) => key === wanted).map(([, value]) => value);
  }
}
