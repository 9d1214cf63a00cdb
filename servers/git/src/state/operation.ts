// What git keeps about a merge, rebase or the like that has stopped and waits for the user.

import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { removeTree } from '@toolyard/host';
import type { Layout, Repository } from '../repository/repository.ts';
import { BRANCHES, readRefs } from './refs.ts';
import { type Change, contentOf, type Values } from './values.ts';

export type Operation = 'rebase' | 'am' | 'merge' | 'cherry-pick' | 'revert' | 'bisect';

/** These are refs, so a reftable keeps them in no file. */
export const OPERATION_REFS: string[] = [
  'CHERRY_PICK_HEAD',
  'REVERT_HEAD',
  'REBASE_HEAD',
  'MERGE_AUTOSTASH',
  'BISECT_HEAD',
  'BISECT_EXPECTED_REV',
];
/** The commits whose changes a merge, cherry-pick, rebase or revert is bringing in. */
export const INCOMING: string[] = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REBASE_HEAD', 'REVERT_HEAD^'];
const FILES = /^(MERGE_|BISECT_|SQUASH_MSG$|sequencer$|rebase-(merge|apply)$)/;
/** The files only make sense together, so they are one value under one name. */
const NAME = 'the operation under way';

/** A file of the git folder, such as `rebase-merge/orig-head`, as trimmed text. */
export function operationFile({ gitDir }: Layout, name: string): string | undefined {
  return contentOf(join(gitDir, name))?.toString().trim();
}

/** The ref of the branch that is being rebased. Nothing, if the rebase began on no branch. */
export function rebasedBranch(layout: Layout): string | undefined {
  const ref =
    operationFile(layout, 'rebase-merge/head-name') ??
    operationFile(layout, 'rebase-apply/head-name');
  return ref?.startsWith(BRANCHES) ? ref : undefined;
}

/** The outermost one, since a rebase may be stopped at a merge or a pick of its own. */
export async function operationUnderWay(repository: Repository): Promise<Operation | undefined> {
  const has = (name: string): boolean => existsSync(join(repository.layout.gitDir, name));
  if (has('rebase-apply/applying')) return 'am';
  if (has('rebase-merge') || has('rebase-apply')) return 'rebase';
  if (has('MERGE_HEAD')) return 'merge';
  // Between two commits of a range, only the list of what is left shows it.
  const left = has('sequencer') ? operationFile(repository.layout, 'sequencer/todo') : undefined;
  if (left) return left.startsWith('revert') ? 'revert' : 'cherry-pick';
  const picked = await readRefs(repository, ['CHERRY_PICK_HEAD', 'REVERT_HEAD']);
  if (picked.size > 0) return picked.has('REVERT_HEAD') ? 'revert' : 'cherry-pick';
  return has('BISECT_LOG') ? 'bisect' : undefined;
}

function topNames({ gitDir }: Layout): string[] {
  return readdirSync(gitDir).filter(
    (name) => FILES.test(name) && !OPERATION_REFS.includes(name) && !name.endsWith('.lock'),
  );
}

export function readOperationFiles(layout: Layout): Values {
  const filesAt = (name: string): string[] => {
    const path = join(layout.gitDir, name);
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [name];
    return readdirSync(path).flatMap((inner) => filesAt(`${name}/${inner}`));
  };
  const files = topNames(layout)
    .flatMap(filesAt)
    .sort()
    .map((name) => [name, contentOf(join(layout.gitDir, name))?.toString('latin1') ?? ''])
    // rerere leaves an empty one behind after any commit.
    .filter(([name, content]) => name !== 'MERGE_RR' || content);
  return new Map(files.length > 0 ? [[NAME, JSON.stringify(files)]] : []);
}

export function filesOfOperation(value: string | null): [name: string, content: string][] {
  return JSON.parse(value ?? '[]');
}

export function restoreOperationFiles(layout: Layout, changes: Change[]): void {
  for (const [, before] of changes) {
    for (const name of topNames(layout)) removeTree(join(layout.gitDir, name));
    for (const [name, content] of filesOfOperation(before)) {
      const path = join(layout.gitDir, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content, 'latin1');
    }
  }
}
