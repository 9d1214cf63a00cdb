import { Pager, ToolError } from '@toolyard/kit';
import { commitOf, plainName, rangeOf } from '../git/arguments.ts';
import { objectAt } from '../git/objects.ts';
import type { Repository } from '../repository/repository.ts';
import { type ChangesRequest, readChanges } from './changes.ts';

/** `rev:path`, `:path` or `:2:path`. A colon in braces, as in `@{10:30}`, is part of the revision. */
const WITH_PATH = /^(:[0-3]|(?:[^:{]|\{[^}]*\})*):(?!\/)(.*)$/s;

/** A commit, tag or range as `git show` gives it, or a file or folder at a revision. */
export function show(
  repository: Repository,
  revision: string,
  request: ChangesRequest,
  budget: number,
): Promise<string> {
  const [, holder, path] = WITH_PATH.exec(plainName(revision)) ?? [];
  if (holder !== undefined) return showFile(repository, holder, path ?? '', budget, request.offset);
  // Naming it twice shows a tag's message as well, and still fails for what is no commit.
  const revisions = revision.includes('..') ? [rangeOf(revision)] : [revision, commitOf(revision)];
  return readChanges(
    repository,
    ['show', '--pretty=medium', '--no-abbrev-commit', '--date=iso', ...revisions],
    request,
    budget,
  );
}

export async function showFile(
  repository: Repository,
  revision: string,
  requested: string,
  budget: number,
  offset?: number,
): Promise<string> {
  const path = repository.openPathOf(requested);
  const isIndex = /^(:[0-3])?$/.test(revision);
  const object = await objectAt(repository, isIndex ? revision || ':0' : commitOf(revision), path);
  const pager = new Pager({ budget, offset, unit: 'lines' });
  let isBinary = false;
  await repository.stream(
    ['show', '--no-color', '--no-textconv', '--no-patch', object, '--'],
    (line) => {
      isBinary = line.includes('\0');
      return (
        !isBinary &&
        pager.add(line === `tree ${object}` ? `tree ${revision}:${path === '.' ? '' : path}` : line)
      );
    },
  );
  if (isBinary) throw new ToolError(`${path} is a binary file.`);
  return pager.text();
}
