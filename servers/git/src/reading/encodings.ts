// git compares bytes, so a search misses text in any encoding but UTF-8.
import { notice } from '@toolyard/kit';
import { listRawPaths, rawOf, textOf } from '../git/bytes.ts';
import type { Repository } from '../repository/repository.ts';
import { isBehindLink } from './disk.ts';
import { shortened } from './omissions.ts';

const BYTE_ORDER_MARKS = '\xff\xfe\n\xfe\xff\n';

/** For a search that has found nothing, since this reads every file again. */
export async function encodingsNotice(
  repository: Repository,
  pattern: string,
  commit: string | undefined,
  pathspecs: string[],
): Promise<string> {
  const names = await utf16Files(repository, commit, pathspecs);
  const limits = [
    names.length > 0 && `Not searched, as UTF-16: ${shortened(listRawPaths(names))}.`,
    /\P{ASCII}/u.test(pattern) && 'Characters beyond ASCII are found only in UTF-8 files.',
  ].filter(Boolean);
  return limits.length > 0 ? notice(limits.join(' ')) : '';
}

async function utf16Files(
  repository: Repository,
  commit: string | undefined,
  pathspecs: string[],
): Promise<string[]> {
  const args = [
    ...['grep', '--text', '-z', '--line-number', '--column', '--only-matching', '--no-color'],
    ...['--no-textconv', '--no-recurse-submodules', '-F', '-f', '-'],
    ...[...(commit ? [commit] : []), '--', ...pathspecs],
  ];
  const names = new Set<string>();
  const take = (record: string): boolean => {
    const [name = '', line, column] = record.split('\0');
    if (line === '1' && column === '1')
      names.add(name.slice(commit ? rawOf(commit).length + 1 : 0));
    return true;
  };
  const extras = { input: BYTE_ORDER_MARKS, encoding: 'latin1', env: { LC_ALL: 'C' } } as const;
  await repository.stream(args, take, extras);
  return [...names].filter(
    (name) => !repository.isShut(textOf(name)) && (commit || !isBehindLink(repository, name)),
  );
}
