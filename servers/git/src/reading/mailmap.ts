import { notice } from '@toolyard/kit';
import { flag } from '../git/arguments.ts';
import { listPaths } from '../git/bytes.ts';
import type { Repository } from '../repository/repository.ts';
import { isOnDisk } from './disk.ts';
import { shortened } from './omissions.ts';

/** git matches an author only as .mailmap rewrites it, so a former name or address finds nothing. */
export async function mailmapNotice(
  repository: Repository,
  author: string | undefined,
  tips: string[],
  count: number,
): Promise<string> {
  if (!author || !(repository.layout.isBare || isOnDisk(repository, '.mailmap'))) return '';
  const people = await repository.read([
    ...['log', '--no-use-mailmap', '--format=%aN <%aE>', `--max-count=${count}`],
    ...['--fixed-strings', '--regexp-ignore-case', ...flag('author', author), ...tips, '--'],
  ]);
  const missed = [...new Set(people)].filter(
    (person) => !person.toLowerCase().includes(author.toLowerCase()),
  );
  if (missed.length === 0) return '';
  return notice(
    `Not listed: commits by that author which .mailmap credits to ${shortened(listPaths(missed))}. Give that as author.`,
  );
}
