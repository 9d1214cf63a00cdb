import { join, resolve } from 'node:path';
import { Locks, nativePath, stateFolderOf } from '@toolyard/host';
import { type Recorder, StoreRecorder } from './recorder.ts';
import type { Author, Detail, Reversal, Step } from './step.ts';
import { type Caps, Store } from './store.ts';

export const DEFAULT_MAX_MB = 1024;
export const DEFAULT_MAX_DAYS = 14;

export interface HistorySettings {
  stateDir?: string | undefined;
  /** In MB. */
  undoMaxSize?: number | undefined;
  /** In days. */
  undoMaxAge?: number | undefined;
}

/** What one server has changed, in this run and in all others that share its state folder. */
export class History<Own extends Detail> {
  readonly server: string;
  /** Where this server's state is kept. */
  readonly folder: string;
  /** Names this run of the server, since process ids are given out again. */
  readonly run: string = `${process.pid}-${Math.random().toString(36).slice(2, 10)}`;
  /** Folders that no tool may reach: they hold old content, and other callers' steps. */
  readonly privatePaths: string[];
  /** Makes changes to a path take turns among all who share this history. */
  readonly locks: Locks;
  /** Keeps two undos from choosing the same step. Apart from `locks`, which reverting takes too. */
  readonly undoLocks: Locks;
  /** Steps that turned out to have nothing to revert, so that the next undo goes past them. */
  readonly passedOver = new Set<string>();
  /** How much is kept, and for how long. */
  readonly caps: Caps;
  readonly #store: Store<Own>;

  constructor(server: string, settings: HistorySettings = {}) {
    const { stateDir, undoMaxSize = DEFAULT_MAX_MB, undoMaxAge = DEFAULT_MAX_DAYS } = settings;
    const usual = stateFolderOf('toolyard');
    const root = stateDir ? resolve(nativePath(stateDir)) : usual;
    const folder = join(root, server);
    this.server = server;
    this.folder = folder;
    // Other servers may share the folder, and other runs may keep to the usual one.
    const kept = new Set([server, ...SERVERS_WITH_HISTORY]);
    this.privatePaths = [usual, ...[...kept].map((name) => join(root, name))];
    this.locks = new Locks(join(folder, 'locks'));
    this.undoLocks = new Locks(join(folder, 'undo-locks'));
    this.caps = { maxBytes: undoMaxSize * 1024 * 1024, maxAgeMs: undoMaxAge * 24 * 60 * 60 * 1000 };
    this.#store = new Store(server, folder, this.caps);
  }

  /** Records changes in an author's name. */
  by({ caller, client }: Author, reverses?: Reversal): Recorder<Own> {
    return new StoreRecorder(this.#store, { caller, client, run: this.run, reverses });
  }

  /** Every caller's steps, newest first. */
  steps(): Iterable<Step<Own>> {
    return this.#store.steps();
  }

  /** The time of the newest step that was pruned, or 0. What is older may be incomplete. */
  get prunedUntil(): number {
    return this.#store.prunedUntil;
  }

  /** Deletes a step, and all that it saved. */
  forget({ folder }: Step<Own>): Promise<void> {
    return this.#store.remove(folder);
  }
}

const SERVERS_WITH_HISTORY = ['filesystem', 'sqlite', 'git'];
