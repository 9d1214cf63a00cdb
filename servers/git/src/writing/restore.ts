import { notice, ToolError } from '@toolyard/kit';
import { type Uncommitted, uncommittedIn, unwatchedEdits } from '../footprint/uncommitted.ts';
import { listPaths, listRawPaths, RAW_NAMES, rawOf } from '../git/bytes.ts';
import { choosePaths, INDEX } from '../reading/paths.ts';
import { operationUnderWay } from '../state/operation.ts';
import type { Writer } from '../steps/writer.ts';
import { AFTER_STASH, conflictedPaths } from './conflicts.ts';

/** Gives files the content that the index has for them. */
export async function restore(writer: Writer, requested: string[]): Promise<string> {
  const { repository } = writer;
  const { pathspecs, names, unmatched } = await choosePaths(repository, requested, [INDEX]);
  if (unmatched.length > 0) {
    throw new ToolError(`No tracked file matches ${listPaths(unmatched)}. Nothing was changed.`, {
      hint: 'If its deletion is staged, git_reset it first.',
    });
  }
  const [changes, unwatched, conflicted] = await Promise.all([
    uncommittedIn(repository, { pathspecs, insideSubmodules: true }),
    unwatchedEdits(repository),
    conflictedPaths(repository).then((paths) => new Set(paths)),
  ]);
  const conflicts = changes.map(({ path }) => path).filter((path) => conflicted.has(path));
  if (conflicts.length > 0) {
    throw new ToolError(`Conflicts in ${listRawPaths(conflicts)}. Nothing was changed.`, {
      hint: (await operationUnderWay(repository))
        ? 'Resolve them and git_add, or call git_abort.'
        : AFTER_STASH,
    });
  }
  // An edit that no status shows is discarded only by its own name.
  const named = new Set(names.map(rawOf));
  const takes = unwatched.filter((path) => named.has(path));
  const edited = changes.filter(
    ({ unstaged, isSubmodule }) => 'MDT'.includes(unstaged) && !isSubmodule,
  );
  const writes = [...new Set([...edited.map(({ path }) => path), ...takes])];
  const remarkOn = (words: string, isMeant: (change: Uncommitted) => boolean): string => {
    const paths = changes.filter(isMeant).map(({ path }) => path);
    return paths.length > 0 ? notice(words.replace('PATHS', () => listRawPaths(paths))) : '';
  };
  const left =
    remarkOn(
      'Left as they are: PATHS. They are intent-to-add, so git has no content for them.',
      ({ unstaged, isSubmodule }) => unstaged === 'A' && !isSubmodule,
    ) +
    remarkOn(
      'Submodules are left as they are: PATHS. The user can run git submodule update.',
      ({ unstaged, isSubmodule }) => unstaged !== ' ' && isSubmodule,
    );
  const remark =
    left +
    remarkOn(
      'Staged changes stay, in PATHS. git_reset unstages them.',
      ({ staged }) => staged !== ' ',
    );
  if (writes.length === 0)
    return (
      (left ? 'Nothing was restored' : `No unstaged changes in ${listPaths(requested)}`) + remark
    );

  const footprint = { files: { writes, takes }, discards: true, keepsObjects: true };
  await writer.step(`the restoring of ${listRawPaths(writes)}`, footprint, () =>
    repository.write(['checkout-index', '--force', '--index', '-z', '--stdin'], {
      ...RAW_NAMES,
      input: writes.join('\0'),
    }),
  );
  return `Restored ${listRawPaths(writes)}${notice('git_undo brings the edits back.')}${remark}`;
}
