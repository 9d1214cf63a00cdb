import { resolve } from 'node:path';
import {
  type Detail,
  type Entry,
  entriesIn,
  History,
  pathsOf,
  type Restorer,
  type Step,
  type View,
} from '@toolyard/history';
import { isWithin, localTime, nativePath, overlaps, realEntry, realPath } from '@toolyard/host';
import { openRestorer as filesystem } from '@toolyard/server-filesystem/history';
import { filesOf, type GitDetail, openRestorer as git } from '@toolyard/server-git/history';
import { type SqlStep, openRestorer as sqlite } from '@toolyard/server-sqlite/history';
import { Failure } from '../errors.ts';
import { complain } from '../terminal.ts';
import type { OptionsOf } from '../usage.ts';
import { parseSince } from './since.ts';

/** Each server knows how to show and revert its own steps. */
const RESTORERS = {
  filesystem,
  sqlite: (history: History<SqlStep>) => sqlite(history, complain),
  git,
};

export type Filters = Omit<OptionsOf<'history'>, 'limit' | 'diff'>;

/** A step, and the history that it is in. */
export interface Found {
  entry: Entry;
  view: View<Detail>;
}

/** The steps of every server and caller, newest first. */
export class Timeline {
  readonly #views: View<Detail>[];

  constructor(stateDir: string | undefined = process.env.TOOLYARD_STATE_DIR) {
    // How much to keep is each server's setting, so nothing counts as too old here.
    const settings = { stateDir, undoMaxAge: Infinity };
    this.#views = Object.entries(RESTORERS).map(([server, open]) => {
      const history = new History<Detail>(server, settings);
      return {
        history,
        restorer: open(history as History<never>) as unknown as Restorer<Detail>,
        author: { caller: 'local', client: 'toolyard undo' },
        signal: new AbortController().signal,
        reaches: () => true,
      };
    });
  }

  /** Where the histories are, for a person who finds none. */
  get folder(): string {
    return resolve(this.#views[0]?.history.folder ?? '', '..');
  }

  async find({ since, server, client, path }: Filters): Promise<Found[]> {
    const all = this.#since(since === undefined ? 0 : parseSince(since), server);
    return (path ? await atPath(path, all) : all).filter(({ entry: { step } }) =>
      (step.record.client ?? '').toLowerCase().includes(client?.toLowerCase() ?? ''),
    );
  }

  /** A sentence for each server that no longer has all the steps that these filters ask for. */
  gaps({ since, server }: Filters): string[] {
    const from = since === undefined ? 1 : Math.max(1, parseSince(since));
    return this.#viewsOf(server)
      .filter(({ history }) => history.prunedUntil >= from)
      .map(
        ({ history }) =>
          `The ${history.server} server's steps up to ${localTime(history.prunedUntil)} were pruned, and cannot be shown or undone.`,
      );
  }

  #since(from: number, server?: string): Found[] {
    return this.#viewsOf(server)
      .flatMap((view) => [...entriesIn(view)].map((entry) => ({ entry, view })))
      .filter(({ entry }) => entry.step.time >= from)
      .sort((a, b) => b.entry.step.time - a.entry.step.time);
  }

  #viewsOf(server: string | undefined): View<Detail>[] {
    return this.#views.filter(({ history }) => !server || history.server === server);
  }

  withId(id: string): Found {
    const wanted = id.toLowerCase();
    const all = this.#since(0);
    const found =
      all.find(({ entry }) => entry.step.id === wanted) ??
      all.findLast(({ entry }) => entry.change.id === wanted);
    if (!found)
      throw new Failure(`There is no step ${id} in ${this.folder}. See toolyard history.`);
    return found;
  }
}

/** Takes steps newest first, so that what was moved is followed back to its earlier names. */
async function atPath(path: string, steps: Found[]): Promise<Found[]> {
  const absolute = resolve(nativePath(path));
  const places = new Set([realEntry(absolute), realPath(absolute)]);
  const kept: Found[] = [];
  for (const found of steps) {
    const known = [...places];
    if (!(await touches(found, known))) continue;
    kept.push(found);
    for (const place of known)
      places.add(found.view.restorer.earlierPathOf?.(found.entry.step.record, place) ?? place);
  }
  return kept;
}

async function touches({ entry: { step }, view }: Found, places: string[]): Promise<boolean> {
  if (!overlaps(places, pathsOf(step, view.restorer))) return false;
  // A git step's path is its whole repository, so a place inside that needs a closer look.
  if (view.history.server !== 'git' || places.some((place) => isWithin(place, step.record.path)))
    return true;
  return overlaps(places, await filesOf(step as Step<GitDetail>, view.signal));
}
