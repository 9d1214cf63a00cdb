// While an operation runs, hooks and people go on working. This tells their part from its own.
import type { ToolError } from '@toolyard/host';
import type { Footprint } from '../footprint/footprint.ts';
import { overwriteRefusal } from '../footprint/risks.ts';
import { unknownToGit, unsavedAmong } from '../footprint/unsaved.ts';
import type { Repository } from '../repository/repository.ts';
import { type Change, namesOf } from '../state/values.ts';
import type { StepPlan } from './plan.ts';
import { smuggledIn } from './smuggled.ts';
import type { Watched } from './snapshot.ts';
import type { Changes } from './step.ts';

/** The operation's own paths, with the files that git has set aside near them. */
function reachedBy({ files }: Changes, { paths, exposed }: Watched): Set<string> {
  const others = new Set(exposed);
  return new Set([...paths, ...namesOf(files).filter((path) => !others.has(path))]);
}

/** Why a change must not stand, whatever git made of it. */
export async function objectionTo(
  repository: Repository,
  changes: Changes,
  { before, hidden }: StepPlan,
  { commits, files }: Footprint,
): Promise<ToolError | undefined> {
  const lost = namesOf(changes.files).filter((path) => hidden.has(path));
  if (lost.length > 0) return overwriteRefusal(lost);
  if (!commits || !before.watched.exposed) return undefined;
  const expected = new Set(before.watched.paths);
  for (const path of files?.spares ?? []) expected.delete(path);
  return smuggledIn(repository, changes, before.index, expected);
}

/** Without files to write, git moves a ref wholly or not at all, so one that has moved stays. */
export function isTakenBack(
  { refs }: Changes,
  { before }: StepPlan,
  { files }: Footprint,
): boolean {
  return files !== undefined || (before.watched.exposed !== undefined && refs.length === 0);
}

/** What changed that the operation had no reason to change, where hooks ran. */
export function besideTheOperation(
  changes: Changes,
  { before }: StepPlan,
  { files: { writes = [], removes = [], takes = [] } = {} }: Footprint,
): Partial<Changes> {
  if (!before.watched.exposed) return {};
  const reached = reachedBy(changes, before.watched);
  const meant = new Set([...writes, ...removes, ...takes, ...namesOf(changes.index)]);
  const isBeside = ([path]: Change): boolean => !reached.has(path);
  // A merge reaches every edited file, and leaves most of them as they are.
  const isUnmeant = ([path, old]: Change): boolean => old !== null && !meant.has(path);
  return {
    index: changes.index.filter(isBeside),
    files: changes.files.filter((change) => isBeside(change) || isUnmeant(change)),
  };
}

/** Splits what differs after a failure into what is to be put back, and what stays. */
export async function splitFailure(
  repository: Repository,
  changes: Changes,
  { before, hidden }: StepPlan,
  { index: ownsIndex, files: { writes = [], removes = [] } = {} }: Footprint,
): Promise<{ own: Changes; foreign: Changes }> {
  const steady = repository.uncancellable();
  const exposed = new Set(before.watched.exposed);
  const reached = reachedBy(changes, before.watched);
  const isOwnEntry = ([path]: Change): boolean => ownsIndex || reached.has(path);
  const restaged = new Set(namesOf(changes.index).filter((path) => reached.has(path)));
  // git writes the index last. Where it did not get that far, any of its files may be half written.
  const isCutShort = repository.signal.aborted || restaged.size === 0;
  const halfWritten = new Set(isCutShort ? [...writes, ...removes] : []);

  const present = changes.files.filter(([, , now]) => now !== null);
  const files = new Map(present.map(([path, , now]) => [path, now as string]));
  const untouched = present.filter(
    ([path, old, now]) =>
      old &&
      now?.startsWith('file') &&
      [exposed, restaged, halfWritten, hidden].every((paths) => !paths.has(path)),
  );
  // An exposed file that is gone, or back at its staged version, had its edits put aside by a hook.
  const edited = new Set([
    ...(await unsavedAmong(steady, [...exposed], { files, index: before.index })),
    ...(await unknownToGit(steady, namesOf(untouched))),
  ]);
  return {
    own: {
      ...changes,
      index: changes.index.filter(isOwnEntry),
      files: changes.files.filter(([path]) => !edited.has(path)),
    },
    foreign: {
      before: changes.before,
      after: changes.before,
      refs: [],
      settings: [],
      operation: [],
      index: changes.index.filter((change) => !isOwnEntry(change)),
      files: changes.files.filter(([path]) => edited.has(path)),
    },
  };
}
