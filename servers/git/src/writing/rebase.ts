import { ToolError } from '@toolyard/kit';
import { betweenCommits, footprintOf } from '../footprint/differences.ts';
import { joinFiles } from '../footprint/footprint.ts';
import {
  cannotForesee,
  commitsOf,
  refsOfRebase,
  remainingFootprint,
  replayFootprint,
} from '../footprint/replaying.ts';
import { autostashFootprint } from '../footprint/stashing.ts';
import { uncommittedIn } from '../footprint/uncommitted.ts';
import { listPaths, listRawPaths, textOf } from '../git/bytes.ts';
import { DIFF_FLAGS } from '../git/environment.ts';
import type { Outcome, Repository } from '../repository/repository.ts';
import { operationFile, operationUnderWay } from '../state/operation.ts';
import { readHead } from '../state/refs.ts';
import type { Writer } from '../steps/writer.ts';
import { checkStaged } from './commit-check.ts';
import { conflictedPaths, refuseFailure } from './conflicts.ts';
import { commitForRebase } from './messages.ts';
import { oneCommitOf } from './revisions.ts';
import { HOW_TO_END, refuseIfBusy } from './safeguards.ts';

const THEN_CONTINUE =
  'Resolve them, git_add, and call git_rebase {action: "continue"}; or call git_abort.';
/** Each of these would have git touch more than this branch and its commits' files. */
const PLAIN_REBASE = ['rebase.updateRefs=false', 'rebase.rebaseMerges=false'];

export async function startRebase(writer: Writer, upstream: string): Promise<string> {
  const { repository } = writer;
  await refuseIfBusy(repository);
  const { commit: head } = await readHead(repository);
  if (!head) throw new ToolError('There is no commit to rebase yet.');
  const onto = await oneCommitOf(repository, upstream);
  const [own, [missing], [switched = []]] = await Promise.all([
    commitsOf(repository, ['--topo-order', '--reverse', `${onto}..${head}`]),
    repository.read(['rev-list', '--max-count=1', `${head}..${onto}`]),
    betweenCommits(repository, [[head, onto]]),
  ]);
  if (!missing) return `Already up to date with ${upstream}\nHEAD is ${head}`;
  const picked = own.filter(({ parents }) => parents.length < 2);
  const files = joinFiles(footprintOf(switched), await replayFootprint(repository, onto, picked));

  return writer.step(
    `the rebase onto ${upstream}`,
    { head: true, commits: true, files },
    async () => {
      if (picked.length < own.length)
        writer.remarks.push(await mergesRemark(repository, onto, head));
      const outcome = await repository.attempt(
        ['rebase', '--merge', '--no-autostash', '--no-autosquash', '--no-stat', onto],
        { config: PLAIN_REBASE },
      );
      return report(writer, outcome);
    },
  );
}

/** What a merge commit changed on its own is in no commit that a rebase copies. */
async function mergesRemark(repository: Repository, onto: string, head: string): Promise<string> {
  const files = new Set<string>();
  const args = ['log', ...DIFF_FLAGS, '--merges', '--cc', '--format=', `${onto}..${head}`];
  await repository.stream(args, (line) => {
    if (line.startsWith('diff --cc ')) files.add(line.slice('diff --cc '.length));
    return true;
  });
  if (files.size === 0) return 'Merge commits were left out.';
  return `Merge commits were left out, and so were the edits made in them to ${listPaths([...files])}. Compare with ${head.slice(0, 10)}, which has them.`;
}

export async function continueRebase(writer: Writer, allowMarkers?: boolean): Promise<string> {
  const { repository } = writer;
  if ((await operationUnderWay(repository)) !== 'rebase')
    throw new ToolError('No rebase is under way.');
  if (!operationFile(repository.layout, 'rebase-merge/onto'))
    throw cannotForesee('it was started with --apply');
  const conflicts = (await conflictedPaths(repository)).map(textOf);
  if (conflicts.length > 0)
    throw new ToolError(`Conflicts in:\n${conflicts.join('\n')}`, { hint: THEN_CONTINUE });
  const edited = (await uncommittedIn(repository))
    .filter(({ unstaged, isSubmodule }) => unstaged !== ' ' && !isSubmodule)
    .map(({ path }) => path);
  if (edited.length > 0) {
    throw new ToolError(
      `A rebase cannot go on with unstaged changes, in ${listRawPaths(edited)}.`,
      {
        hint: 'git_add those that belong in this commit. Ask the user before git_restore discards the others.',
      },
    );
  }
  await checkStaged(repository, allowMarkers);

  const head = (await readHead(repository)).commit ?? '';
  const files = joinFiles(
    await remainingFootprint(repository, head, 'rebase-merge/git-rebase-todo'),
    (await autostashFootprint(repository, head)) ?? {},
  );
  const footprint = {
    head: true,
    commits: true,
    refs: refsOfRebase(repository),
    stashes: true,
    files,
  };
  return writer.step('the continued rebase', footprint, async () => {
    writer.remarks.push(...(await commitForRebase(repository, head)));
    return report(writer, await repository.attempt(['rebase', '--continue']));
  });
}

async function report({ repository, remarks }: Writer, outcome: Outcome): Promise<string> {
  // Before a conflict ends the call: git says each of these only once.
  const said = outcome.said.match(
    /(skipped previously applied|dropping \w{7}|Applying autostash).*/g,
  );
  if (said) remarks.push(said.join('\n'));
  await refuseFailure(repository, outcome, THEN_CONTINUE);
  const { commit } = await readHead(repository);
  const state =
    (await operationUnderWay(repository)) === 'rebase'
      ? `The rebase has stopped, as its list says. ${HOW_TO_END.rebase}`
      : 'Rebased';
  return `${state}\nHEAD is ${commit}`;
}
