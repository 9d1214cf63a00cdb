import { ToolError } from '@toolyard/kit';
import type { Pair } from '../footprint/differences.ts';
import { joinFiles } from '../footprint/footprint.ts';
import { mergeFootprint } from '../footprint/merging.ts';
import { refuseStagedInTheWay } from '../footprint/staged.ts';
import { uncommittedIn, unwatchedEdits } from '../footprint/uncommitted.ts';
import { commitOf, onlyIf, plainName } from '../git/arguments.ts';
import { listRawPaths, RAW_NAMES } from '../git/bytes.ts';
import type { Repository } from '../repository/repository.ts';
import { operationUnderWay } from '../state/operation.ts';
import { readHead } from '../state/refs.ts';
import { Stopped, type Writer } from '../steps/writer.ts';
import { refuseFailure, THEN_COMMIT } from './conflicts.ts';
import { isCredentialFile } from './left-out.ts';
import { HOW_TO_END, refuseIfBusy, refuseIntentToAdd } from './safeguards.ts';

export async function merge(
  writer: Writer,
  source: string,
  { fastForwardOnly = false, summary = `the merge of ${source}` } = {},
): Promise<string> {
  const { repository } = writer;
  await refuseIfBusy(repository);
  const head = (await readHead(repository)).commit ?? '';
  const { target, bases } = await basesOf(repository, head, source);
  const pairs = (bases.length > 0 ? bases : ['']).map((base): Pair => [base, target]);
  // Before a true merge git stashes every edit, and if it fails, it resets them and applies that.
  const mayStash = head && !fastForwardOnly && !bases.includes(target);
  const [incoming, edits, spares] = await Promise.all([
    mergeFootprint(repository, head, pairs),
    mayStash ? uncommittedIn(repository) : [],
    mayStash ? unwatchedEdits(repository) : [],
  ]);
  const staged = edits.filter((edit) => edit.staged !== ' ').map(({ path }) => path);
  if (staged.length > 0 && !bases.includes(head)) {
    throw new ToolError(`There are staged local changes in ${listRawPaths(staged)}.`, {
      hint: 'Commit, stash or unstage them before a merge.',
    });
  }
  if (mayStash && !bases.includes(head)) await refuseIntentToAdd(repository, 'merge');
  if (bases.includes(head)) await refuseStagedInTheWay(repository, head, incoming);
  const edited = edits.filter(({ unstaged }) => unstaged !== ' ').map(({ path }) => path);
  const credentials = edited.filter((path) => isCredentialFile(repository, path));
  const nearby = edits.map(({ path }) => path);
  const files = joinFiles(incoming, { nearby, spares: [...spares, ...credentials] });

  return writer.step(
    summary,
    { head: true, commits: true, files, keepsObjects: true },
    async () => {
      // An automatic stash could leave the user's changes tangled in conflicts.
      const flags = ['--no-edit', '--no-autostash', '--no-stat'];
      const outcome = await hidingEdits(repository, credentials, () =>
        repository.attempt(['merge', ...flags, ...onlyIf(fastForwardOnly, '--ff-only'), source]),
      );
      await refuseFailure(repository, outcome, THEN_COMMIT).catch(async (error) => {
        // A hook has turned down the message, and git_commit can give another.
        if (error instanceof Stopped || !(await operationUnderWay(repository))) throw error;
        throw new Stopped(outcome.said, {
          hint: `The merge is still under way. ${HOW_TO_END.merge}`,
        });
      });
      return `${outcome.said}\nHEAD is ${(await readHead(repository)).commit}`;
    },
  );
}

async function basesOf(
  repository: Repository,
  head: string,
  source: string,
): Promise<{ target: string; bases: string[] }> {
  // git would merge every branch that the last fetch saw.
  if (plainName(source) === 'FETCH_HEAD' || source.includes('..') || source.startsWith('^'))
    throw new ToolError(`${source} is not one commit.`, { hint: 'Name a branch, tag or commit.' });
  const range = head ? `${head}...${commitOf(source)}` : commitOf(source);
  const [target, ...rest] = await repository.read(['rev-parse', '--revs-only', range]);
  if (!target) throw new ToolError(`${source} is not a branch, tag or commit.`);
  return { target, bases: rest.filter((id) => id.startsWith('^')).map((id) => id.slice(1)) };
}

/** Marks files as unchanged for a while, which keeps their content out of git's own stash. */
async function hidingEdits<Result>(
  repository: Repository,
  paths: string[],
  work: () => Promise<Result>,
): Promise<Result> {
  if (paths.length === 0) return work();
  const mark = (flag: string): Promise<unknown> =>
    repository
      .uncancellable()
      .write(['update-index', flag, '-z', '--stdin'], { ...RAW_NAMES, input: paths.join('\0') });
  await mark('--assume-unchanged');
  try {
    return await work();
  } finally {
    await mark('--no-assume-unchanged');
  }
}
