import { ToolError } from '@toolyard/kit';
import { commitOf } from '../git/arguments.ts';
import type { Repository } from '../repository/repository.ts';

/** The id of the commit that a revision names. For a range or `^a`, git would print more, or other, lines. */
export async function findCommit(
  repository: Repository,
  revision: string,
): Promise<string | undefined> {
  const name = commitOf(revision);
  return /^\^|\.\./.test(revision) ? undefined : repository.idOf(name);
}

export async function oneCommitOf(repository: Repository, revision: string): Promise<string> {
  const id = await findCommit(repository, revision);
  if (id) return id;
  throw new ToolError(`${revision} is not a branch, tag or commit.`);
}
