import type { Repository } from '../repository/repository.ts';
import { readLines } from './lines.ts';

export async function readStatus(
  repository: Repository,
  budget: number,
  offset?: number,
): Promise<string> {
  if (repository.layout.isBare) return 'This is a bare repository: it has no working tree.';
  return readLines(
    repository,
    ['status', '--long', '--no-column', '--untracked-files=normal', '--renames'],
    { budget, offset },
  );
}
