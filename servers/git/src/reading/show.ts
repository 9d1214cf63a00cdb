import { notice, Pager, ToolError } from '@toolyard/kit';
import { commitOf, onlyIf, plainName, rangeOf } from '../git/arguments.ts';
import { objectAt } from '../git/objects.ts';
import type { Repository } from '../repository/repository.ts';
import { type ChangesRequest, readChanges } from './changes.ts';
import { STASH } from './omissions.ts';

/** `rev:path`, `:path` or `:2:path`. A colon in braces, as in `@{10:30}`, is part of the revision. */
const WITH_PATH = /^(:[0-3]|(?:[^:{]|\{[^}]*\})*):(?!\/)(.*)$/s;
const NOTICE_ROOM = 200;

/** A commit, tag or range as `git show` gives it, or a file or folder at a revision. */
export async function show(
  repository: Repository,
  revision: string,
  request: ChangesRequest,
  budget: number,
): Promise<string> {
  const [, holder, path] = WITH_PATH.exec(plainName(revision)) ?? [];
  if (holder !== undefined) return showFile(repository, holder, path ?? '', budget, request.offset);
  const isRange = revision.includes('..');
  const isStash = STASH.test(revision);
  const text = await readChanges(
    repository,
    [
      'show',
      ...['--pretty=medium', '--no-abbrev-commit', '--date=iso'],
      // A stash is a merge, whose combined patch would leave out what was staged.
      ...onlyIf(isStash, '-m', '--first-parent'),
      // Naming it twice shows a tag's message as well, and still fails for what is no commit.
      // The flags show a commit, with all of its parents, even if it did not change the paths.
      ...(isRange
        ? [rangeOf(revision)]
        : ['--sparse', '--full-history', revision, commitOf(revision)]),
    ],
    request,
    budget - NOTICE_ROOM,
  );
  if (isStash) {
    const untracked = `${revision}^3`;
    if (!(await repository.idOf(untracked))) return text;
    return (
      text + notice(`This stash also holds untracked files. git_show ${untracked} shows them.`)
    );
  }
  return (text || 'No commits match.') + remarkOn(text, request) + repository.shallowNotice;
}

/** Why a patch has less than one would expect. */
function remarkOn(text: string, { paths, summary, offset }: ChangesRequest): string {
  if (summary) return '';
  const [, merge] = /^commit (\w{10})\w*\nMerge: /m.exec(text) ?? [];
  if (merge)
    return notice(
      `A merge's patch has only what differs from every parent. git_diff ${merge}^..${merge} shows all that it brought in.`,
    );
  const isUnchanged =
    paths?.length && !offset && /^commit /m.test(text) && !/^diff --|^\[/m.test(text);
  return isUnchanged ? notice('It changed nothing in those paths.') : '';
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
