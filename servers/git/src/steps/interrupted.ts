// A step that was cut short has only its snapshot. What it changed has to be told from today's state.
import { ChangedSince, type History, type Step } from '@toolyard/history';
import { unknownToGit } from '../footprint/unsaved.ts';
import { listRawPaths, textOf } from '../git/bytes.ts';
import type { Repository } from '../repository/repository.ts';
import { namesOf } from '../state/values.ts';
import { WorkingTree } from '../state/working-tree.ts';
import { changesSince, loadSnapshot } from './snapshot.ts';
import { CHANGES_FILE, type Changes, type GitDetail, PARTS, readJson } from './step.ts';

/** What changed later than this after the step began is taken for someone else's work. */
const LONGEST_STEP_MS = 10 * 60 * 1000;

/** What a step changed. Undefined if it never began. */
export async function changesOf(
  repository: Repository,
  step: Step<GitDetail>,
  history: History<GitDetail>,
): Promise<Changes | undefined> {
  const recorded = readJson<Changes>(step.folder, CHANGES_FILE);
  const before = recorded ? undefined : await loadSnapshot(repository, step.folder);
  if (!before) return recorded;

  const changes = await changesSince(repository, before);
  if (before.watched.index === 'files') {
    const { paths, entries = [] } = before.watched;
    const own = new Set([...paths, ...entries, ...namesOf(changes.files)]);
    changes.index = changes.index.filter(([path]) => own.has(path));
  }
  await assertNoLaterWork(repository, step, changes);
  // What a later step found is what this one left. The oldest of them comes last, and counts.
  for (const later of history.steps()) {
    if (later.id === step.id) break;
    const next =
      later.record.path === step.record.path && readJson<Changes>(later.folder, CHANGES_FILE);
    if (!next) continue;
    if (before.watched.stashes && next.before.stashes.length !== next.after.stashes.length)
      changes.after = { ...changes.after, stashes: next.before.stashes };
    for (const part of PARTS) {
      const found = new Map(next[part].map(([name, value]) => [name, value]));
      for (const change of changes[part]) {
        if (found.has(change[0])) change[2] = found.get(change[0]) ?? null;
      }
    }
  }
  for (const part of PARTS) changes[part] = changes[part].filter(([, old, made]) => old !== made);
  return changes;
}

async function assertNoLaterWork(
  repository: Repository,
  step: Step<GitDetail>,
  { files, before, after }: Changes,
): Promise<void> {
  const tree = new WorkingTree(repository.layout);
  const latest = step.time + LONGEST_STEP_MS;
  const present = namesOf(files).filter((path) => tree.statsOf(path)?.isFile());
  const edited = present.filter((path) => (tree.statsOf(path)?.mtimeMs ?? 0) > latest);

  // A credential file is left alone, unless it is empty or git has its content.
  const credentials = present.filter(
    (path) => repository.isShut(textOf(path)) && tree.statsOf(path)?.size,
  );
  edited.push(...(await unknownToGit(repository, credentials)));
  if (edited.length > 0) throw new ChangedSince(`${listRawPaths(edited)} changed since`);

  if (!after.commit || after.commit === before.commit) return;
  const [seconds] = await repository.read(['log', '-1', '--format=%ct', after.commit]);
  if (Number(seconds) * 1000 > latest && before.branch === after.branch)
    throw new ChangedSince('HEAD has moved since');
}
