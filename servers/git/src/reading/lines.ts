import { Pager } from '@toolyard/kit';
import type { Repository } from '../repository/repository.ts';

interface Paging {
  budget: number;
  offset?: number | undefined;
  ifEmpty?: string;
}

/** One page of a command's output. */
export async function readLines(
  repository: Repository,
  args: string[],
  { ifEmpty, ...paging }: Paging,
): Promise<string> {
  const pager = new Pager({ ...paging, unit: 'lines' });
  await repository.stream(args, (line) => pager.add(line));
  return pager.text({ ifEmpty });
}
