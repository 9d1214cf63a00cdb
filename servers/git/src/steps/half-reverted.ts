// An undo or redo that a crash cut short leaves part of a change in effect.

import { existsSync, readdirSync, statSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import type { History, Recorder, Step } from '@toolyard/history';
import type { Repository } from '../repository/repository.ts';
import { detailOf } from './record.ts';
import { revertStep } from './revert.ts';
import {
  BEFORE_FILE,
  CHANGES_FILE,
  COPIES_FOLDER,
  type GitDetail,
  INDEX_FILE,
  PACK_FILE,
} from './step.ts';

/** The last two make a step count, so a crash before them leaves one that never began. */
const SAVED = [COPIES_FOLDER, PACK_FILE, INDEX_FILE, BEFORE_FILE, CHANGES_FILE];

const isHalfReverted = ({ state, record }: Step<GitDetail>): boolean =>
  state === 'interrupted' && record.reverses !== undefined;

/** If a step is such an undo or redo, the step that it was reverting. */
export function halfRevertedBy(
  step: Step<GitDetail>,
  history: History<GitDetail>,
): Step<GitDetail> | undefined {
  if (!isHalfReverted(step)) return undefined;
  for (const other of history.steps()) {
    const change = other.record.reverses?.id ?? other.id;
    if (change === step.record.reverses?.id && !isHalfReverted(other)) return other;
  }
  return undefined;
}

/**
 * Puts `whole` back in effect, and records a copy of it. Reverting that then takes back all of the
 * change, and not only the part that was mended. What was found is kept in a step of its own.
 */
export function reinstate(
  repository: Repository,
  { half, whole }: Record<'half' | 'whole', Step<GitDetail>>,
  recorder: Recorder<GitDetail>,
  history: History<GitDetail>,
): Promise<boolean> {
  const { caller, client, reverses, summary: own } = half.record;
  const summary = `the interrupted ${reverses?.direction} of ${reverses?.summary}`;
  const apart = history.by({ caller, client }, { direction: 'undo', id: half.id, summary });
  return recorder.record(detailOf(repository, own), 0, async (draft) => {
    const id = await revertStep(repository, half, apart, history);
    draft.isEmpty = !id;
    if (!id) return false;
    history.passedOver.add(id);
    for (const name of SAVED.filter((one) => existsSync(join(whole.folder, one))))
      await cp(join(whole.folder, name), join(draft.folder, name), { recursive: true });
    for (const name of readdirSync(draft.folder, { encoding: 'utf8', recursive: true }))
      draft.bytes += statSync(join(draft.folder, name)).size;
    return true;
  });
}
