import {
  canReverse,
  chooseById,
  type Direction,
  directionOfReverting,
  obstacleTo,
  pathsOf,
} from '@toolyard/history';
import { overlaps } from '@toolyard/host';
import { Failure, UsageError } from '../errors.ts';
import type { OptionsOf } from '../usage.ts';
import type { Found, Timeline } from './timeline.ts';

export interface Planned extends Found {
  direction: Direction;
}

/** The changes that `toolyard undo` will undo or redo, in the order in which it takes them. */
export async function planFor(
  ids: string[],
  options: OptionsOf<'undo'>,
  timeline: Timeline,
): Promise<Planned[]> {
  const { since, server, client, path, redo = false } = options;
  if (ids.length > 0) {
    if (since || server || client || path)
      throw new UsageError('Give either IDs, or --since, --server, --client and --path.');
    return newestFirst(ids.map((id) => named(id, redo, timeline)));
  }
  const steps = await timeline.find(options);
  if (since) {
    if (redo) throw new UsageError('--since also takes back undos, so it needs no --redo.');
    return backToBefore(steps);
  }
  const direction = redo ? 'redo' : 'undo';
  const latest = newestFirst(steps).find(({ entry }) => canReverse(entry, direction));
  return latest ? [{ ...latest, direction }] : [];
}

/** The refusals that are certain already. A step that comes after another at its path cannot be judged yet. */
export async function obstaclesIn(plan: Planned[]): Promise<Map<Planned, string>> {
  const obstacles = new Map<Planned, string>();
  const touched = new Set<string>();
  for (const planned of plan) {
    const { entry, view } = planned;
    const paths = pathsOf(entry.latest, view.restorer);
    const obstacle = overlaps([...touched], paths) ? undefined : await obstacleTo(entry, view);
    if (obstacle) obstacles.set(planned, obstacle);
    for (const path of paths) touched.add(path);
  }
  return obstacles;
}

function named(id: string, isRedo: boolean, timeline: Timeline): Planned {
  const { view, entry } = timeline.withId(id);
  const choice = chooseById(id, isRedo, view);
  if (!choice) throw new Failure(`The step ${id} has just been pruned.`);
  return { entry, view, direction: choice.direction };
}

/** Each change goes back to how it stood before the oldest of its steps here. That may take a redo. */
function backToBefore(steps: Found[]): Planned[] {
  return newestFirst(steps)
    .map((found) => ({ ...found, direction: directionOfReverting(found.entry.step) }))
    .filter(({ entry, direction }) => canReverse(entry, direction));
}

/** One step for each change, the last that was given, in the order of the changes' latest steps. */
function newestFirst<Item extends Found>(steps: Item[]): Item[] {
  const byChange = new Map(steps.map((found) => [found.entry.change.id, found]));
  return [...byChange.values()].sort((a, b) => b.entry.latest.time - a.entry.latest.time);
}
