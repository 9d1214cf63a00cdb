// What a step's folder holds, beside the `step.json` of every history.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Detail } from '@toolyard/history';
import { rename } from '@toolyard/host';
import type { Layout } from '../repository/repository.ts';
import type { Operation } from '../state/operation.ts';
import type { Head } from '../state/refs.ts';
import { type Change, contentOf } from '../state/values.ts';

export interface GitDetail extends Detail {
  layout: Layout;
  /** Such as "the merge of topic". */
  summary: string;
  /** A push cannot be taken back, and an init makes or removes the whole `.git` folder. */
  kind?: 'push' | 'init';
}

export function describeStep({ summary, path, kind }: GitDetail): string {
  return `${summary} in ${path}${kind === 'push' ? ' (cannot be taken back)' : ''}`;
}

/** The state before the change. It is needed only until the changes are known. */
export const BEFORE_FILE = 'before.json';
export const INDEX_FILE = 'before.index';
export const CHANGES_FILE = 'changes.json';
/** The objects that `git gc` could delete once the change is made. */
export const PACK_FILE = 'objects.pack';
/** Files as they were, each named by its id. */
export const COPIES_FOLDER = 'files';

export const PARTS = ['refs', 'settings', 'operation', 'index', 'files'] as const;
export type Part = (typeof PARTS)[number];

/** Where a repository stands, whether or not the step changed that. */
export interface Position extends Head {
  underWay: Operation | null;
  /** Empty unless the step could change them. */
  stashes: string[];
}

export interface Changes extends Record<Part, Change[]> {
  before: Position;
  after: Position;
}

export function hasChanges(changes: Changes): boolean {
  return PARTS.some((part) => changes[part].length > 0) || changesStashes(changes);
}

export function changesStashes({ before, after }: Pick<Changes, 'before' | 'after'>): boolean {
  return before.stashes.join('\n') !== after.stashes.join('\n');
}

/** Written in one move, so that a crash leaves all of it or none. Returns its size. */
export function writeJson(folder: string, name: string, value: unknown): number {
  const json = JSON.stringify(value);
  writeFileSync(join(folder, `${name}.new`), json);
  rename(join(folder, `${name}.new`), join(folder, name));
  return json.length;
}

export function readJson<Value>(folder: string, name: string): Value | undefined {
  const json = contentOf(join(folder, name));
  return json && JSON.parse(json.toString());
}
