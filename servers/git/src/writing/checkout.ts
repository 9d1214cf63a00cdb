import { notice, ToolError } from '@toolyard/kit';
import { betweenTrees, footprintOf } from '../footprint/differences.ts';
import { refuseStagedInTheWay } from '../footprint/staged.ts';
import { plainName } from '../git/arguments.ts';
import { failureOf } from '../git/output.ts';
import type { Repository } from '../repository/repository.ts';
import { emptyTreeOf } from '../state/object-ids.ts';
import { BRANCHES, readHead, readRef, readRefs, SYMBOLIC } from '../state/refs.ts';
import type { Writer } from '../steps/writer.ts';
import { unstagedFiles } from './left-out.ts';
import { findCommit } from './revisions.ts';
import { isKept, refuseIfBusy } from './safeguards.ts';

export async function checkout(writer: Writer, name: string): Promise<string> {
  const { repository } = writer;
  await refuseIfBusy(repository);
  const old = await readHead(repository);
  if (!old.branch && !(await isKept(repository, 'HEAD'))) {
    throw new ToolError('HEAD has commits that are on no branch, and would be left behind.', {
      hint: 'Keep them with git_create_branch first.',
    });
  }
  const from = old.commit ?? emptyTreeOf(repository.layout);
  const targets = await targetsOf(repository, plainName(name));
  const lists = await Promise.all(targets.map((to) => betweenTrees(repository, [from, to])));

  if ((await readRefs(repository, [BRANCHES + name, `refs/tags/${name}`])).size === 2)
    writer.remarks.push(
      `${name} is both a tag and a branch, and here means the branch. The tag is tags/${name}.`,
    );

  const files = footprintOf(lists.flat());
  await refuseStagedInTheWay(repository, from, files);
  const footprint = { head: true, refs: [BRANCHES + name], files, keepsObjects: true };
  return writer.step(`the checkout of ${name}`, footprint, async () => {
    // The "--" keeps a file's name from meaning "discard its changes".
    const args = ['checkout', '--quiet', '--no-overwrite-ignore', name, '--'];
    const { succeeded, said } = await repository.attempt(args);
    const { branch, commit } = await readHead(repository);
    // git also fails where only the hook that runs afterwards did.
    const hasMoved = branch !== old.branch || commit !== old.commit;
    if (!succeeded && !(hasMoved && (await isWhole(repository, files.writes))))
      throw failureOf(said || 'git checkout failed, and a hook may be why.');
    const remark = succeeded ? '' : notice(`git reported a failure afterwards. ${said}`);
    return branch
      ? `Switched to branch '${branch.slice(BRANCHES.length)}'${remark}`
      : `HEAD is now detached at ${commit}${remark}`;
  });
}

/** git moves HEAD even where it could not write some of the files. */
async function isWhole(repository: Repository, written: string[] = []): Promise<boolean> {
  const differing = new Set(await unstagedFiles(repository, ['.'], false));
  return !written.some((path) => differing.has(path));
}

/** Where git may go: a branch, else any commit, else a remote's branch of that name. */
async function targetsOf(repository: Repository, name: string): Promise<string[]> {
  const branch = await readRef(repository, BRANCHES + name);
  if (branch) return [branch.replace(SYMBOLIC, '')];
  const commit = await findCommit(repository, name);
  if (commit) return [commit];
  const remote = [...(await readRefs(repository, ['refs/remotes/']))]
    .filter(([ref]) => ref.endsWith(`/${name}`))
    .map(([ref]) => ref);
  if (remote.length === 0) throw failureOf(`invalid reference: ${name}`);
  return remote;
}
