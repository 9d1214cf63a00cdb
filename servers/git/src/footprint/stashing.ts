import type { Repository } from '../repository/repository.ts';
import { emptyTreeOf } from '../state/object-ids.ts';
import { operationFile } from '../state/operation.ts';
import { readRef } from '../state/refs.ts';
import { betweenTrees, footprintOf, fromIndexTo, type Pair, reversed } from './differences.ts';
import { type FileFootprint, joinFiles } from './footprint.ts';
import { mergeFootprint } from './merging.ts';

/** The files that change when a stash is applied on a commit. */
export async function stashFootprint(
  repository: Repository,
  stash: string,
  onto: string,
): Promise<FileFootprint> {
  // A stash's parents are the commit that it was made on, the index, and the untracked files.
  const [[base = '', index = '', untracked], staged] = await Promise.all([
    repository.read(['rev-parse', `${stash}^@`]),
    fromIndexTo(repository, onto),
  ]);
  const pairs = [stash, index].map((side): Pair => [base, side]);
  const [tracked, others] = await Promise.all([
    mergeFootprint(repository, onto, pairs, reversed(staged)),
    untracked ? betweenTrees(repository, [emptyTreeOf(repository.layout), untracked]) : [],
  ]);
  return joinFiles(tracked, footprintOf(others));
}

/** A merge or rebase that the user began with `--autostash` applies that stash when it ends. */
export async function autostashFootprint(
  repository: Repository,
  onto: string,
): Promise<FileFootprint | undefined> {
  const { layout } = repository;
  const stash =
    operationFile(layout, 'rebase-merge/autostash') ??
    operationFile(layout, 'rebase-apply/autostash') ??
    (await readRef(repository, 'MERGE_AUTOSTASH'));
  return stash ? stashFootprint(repository, stash, onto) : undefined;
}
