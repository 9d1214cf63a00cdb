import { join } from 'node:path';
import type { Repository } from '../repository/repository.ts';
import { BRANCHES } from '../state/refs.ts';
import { contentOf } from '../state/values.ts';

/**
 * The remote-tracking refs whose branches a fetch has just not found. FETCH_HEAD lists all that it
 * did find, which saves asking the remote again.
 */
export async function goneBranches(repository: Repository, refspecs: string[]): Promise<string[]> {
  const fetched = contentOf(join(repository.layout.gitDir, 'FETCH_HEAD'))?.toString();
  if (fetched === undefined) return [];
  const found = new Set([...fetched.matchAll(/\tbranch '(\S+)' of /g)].map(([, name]) => name));
  const format = '--format=%(if)%(symref)%(then)%(else)%(refname)%(end)';
  const tracking = await repository.read(['for-each-ref', format, 'refs/remotes/']);
  return tracking.filter((ref) => {
    const sources = refspecs.flatMap((refspec) => sourceOf(ref, refspec) ?? []);
    const isMissing = (source: string): boolean =>
      source.startsWith(BRANCHES) && !found.has(source.slice(BRANCHES.length));
    return sources.length > 0 && sources.every(isMissing);
  });
}

/** The remote's ref that a refspec copies to this one. */
function sourceOf(ref: string, refspec: string): string | undefined {
  const [source = '', target = ''] = refspec.replace(/^\+/, '').split(':');
  const [start = '', end] = target.split('*');
  if (end === undefined) return ref === target ? source : undefined;
  if (!ref.startsWith(start) || !ref.endsWith(end)) return undefined;
  return source.replace('*', () => ref.slice(start.length, ref.length - end.length));
}
