import { ToolError } from '@toolyard/host';
import type { Repository } from '../repository/repository.ts';
import { emptyTreeOf } from '../state/object-ids.ts';
import { operationFile, rebasedBranch } from '../state/operation.ts';
import { BRANCHES } from '../state/refs.ts';
import { type Difference, fromIndexTo, type Pair, reversed } from './differences.ts';
import type { FileFootprint } from './footprint.ts';
import { mergeFootprint } from './merging.ts';

export interface Commit {
  id: string;
  parents: string[];
}

const REPLAYS = /^(?:p|pick|e|edit|r|reword|s|squash|f|fixup|revert)\s+(?:-[cC]\s+)?(\w+)/;
const TOUCHES_NO_FILE = /^(\W|$|(noop|b|break|d|drop|l|label|u|update-ref)\b)/;

export async function commitsOf(
  repository: Repository,
  args: string[],
  input?: string,
): Promise<Commit[]> {
  const lines = await repository.read(['rev-list', '--parents', ...args, '--'], { input });
  return lines.map((line) => {
    const [id = '', ...parents] = line.split(' ');
    return { id, parents };
  });
}

/** The files that change when commits are picked onto another, or reverted there. */
export function replayFootprint(
  repository: Repository,
  onto: string | null,
  commits: Commit[],
  { reverts = false, mainline = 1, staged = [] as Difference[] } = {},
): Promise<FileFootprint> {
  const pairs = commits.map(({ id, parents }): Pair => {
    const parent = parents[mainline - 1] ?? parents[0] ?? '';
    return reverts ? [id, parent] : [parent, id];
  });
  return mergeFootprint(repository, onto ?? '', pairs, staged);
}

/** The files that change when a stopped rebase, or a stopped range of picks or reverts, goes on. */
export async function remainingFootprint(
  repository: Repository,
  onto: string | null,
  listName: 'sequencer/todo' | 'rebase-merge/git-rebase-todo',
): Promise<FileFootprint> {
  const { layout } = repository;
  const lines = (operationFile(layout, listName) ?? '').split('\n').map((line) => line.trim());
  const unknown = lines.find((line) => !REPLAYS.test(line) && !TOUCHES_NO_FILE.test(line));
  if (unknown) throw cannotForesee(`its list has the command "${unknown.split(' ')[0]}"`);
  // A range's list starts with the commit that stopped, whose files are written already.
  const left = lines.slice(listName === 'sequencer/todo' ? 1 : 0);
  const ids = left.flatMap((line) => REPLAYS.exec(line)?.[1] ?? []);
  if (ids.length === 0) return {};
  const commits = await commitsOf(repository, ['--no-walk=unsorted', '--stdin'], ids.join('\n'));
  const [, mainline = 1] =
    /mainline = (\d+)/.exec(operationFile(layout, 'sequencer/opts') ?? '') ?? [];
  const reverts = lines[0]?.startsWith('revert') === true;
  // What is staged is committed first, and may rename the files that the rest will change.
  const staged = reversed(await fromIndexTo(repository, onto || emptyTreeOf(layout)));
  return replayFootprint(repository, onto, commits, {
    reverts,
    mainline: Number(mainline),
    staged,
  });
}

export function cannotForesee(reason: string): ToolError {
  return new ToolError(`What this rebase would touch cannot be worked out, since ${reason}.`, {
    hint: 'Ask the user to go on with it in a terminal, or call git_abort.',
  });
}

/** The refs that the rebase under way moves or deletes when it ends. */
export function refsOfRebase({ layout }: Repository): string[] {
  const has = (name: string): unknown => operationFile(layout, `rebase-merge/${name}`);
  const branch = rebasedBranch(layout);
  return [
    ...(branch ? [branch] : []),
    ...(has('update-refs') ? [BRANCHES] : []),
    ...(has('refs-to-delete') || /^(l|label) /m.test(String(has('git-rebase-todo')))
      ? ['refs/rewritten/']
      : []),
  ];
}
