import { didYouMean, ToolError } from '@toolyard/kit';
import { plainName } from '../git/arguments.ts';
import type { Repository } from '../repository/repository.ts';

export async function currentBranch(repository: Repository): Promise<string | undefined> {
  const [ref] = await repository.read(['symbolic-ref', '--quiet', 'HEAD']);
  return ref?.replace(/^refs\/heads\//, '');
}

export async function settingOf(repository: Repository, key: string): Promise<string | undefined> {
  return (await repository.read(['config', '--get', key]))[0];
}

/** The name of a remote that is already configured, so never a URL or a path. */
export async function configuredRemote(
  repository: Repository,
  requested: string | undefined,
  branch: string | undefined,
): Promise<string> {
  const remotes = await repository.read(['remote']);
  const tracked = branch && (await settingOf(repository, `branch.${branch}.remote`));
  const name = requested || tracked || (remotes.length === 1 ? remotes[0] : undefined) || 'origin';
  if (remotes.includes(name)) return plainName(name);
  const hint =
    remotes.length === 0
      ? 'The repository has none.'
      : (didYouMean(name, remotes) ?? `The remotes are ${remotes.join(', ')}.`);
  throw new ToolError('That is not the name of a configured remote.', { hint });
}

/** Updates only the remote-tracking branches, whatever else the configuration maps or prunes. */
export async function fetch(repository: Repository, remote: string): Promise<string> {
  const tracking = `refs/remotes/${remote}/`;
  const mapped = await repository.read(['config', '--get-all', `remote.${remote}.fetch`]);
  const safe = mapped.filter((refspec) => refspec.split(':')[1]?.startsWith('refs/remotes/'));
  const refspecs = safe.length > 0 ? safe : [`+refs/heads/*:${tracking}*`];
  const { said } = await repository.write([
    'fetch',
    '--no-prune',
    '--no-recurse-submodules',
    '--refmap=',
    remote,
    ...refspecs.map(plainName),
  ]);
  return said;
}
