import { notice } from '@toolyard/kit';
import type { Repository } from '../repository/repository.ts';
import { flag, timeOf } from './arguments.ts';

export interface Since {
  flags: string[];
  /** What the answer must say, if it may lack commits. */
  caveat: string;
}

const MAY_STOP = notice(
  'This git stops at the first commit older than the start, so it misses any behind one with a wrong date. git 2.37 does not.',
);

/** Chooses the commits from a time on. Plain `--since` ends the search at the first older one. */
export async function commitsSince(repository: Repository, start?: string): Promise<Since> {
  if (!start) return { flags: [], caveat: '' };
  const time = timeOf(start, 'start');
  const [version = ''] = await repository.read(['version']);
  const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? [];
  return major > 2 || minor >= 37
    ? { flags: flag('since-as-filter', time), caveat: '' }
    : { flags: flag('since', time), caveat: MAY_STOP };
}
