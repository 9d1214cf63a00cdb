import { join } from 'node:path';
import { isWithin } from '@toolyard/host';

export const MAX_DIFF_BYTES: number = 4 * 1024 * 1024;

/** What the caller did, as a noun for messages. */
export type Action = 'write' | 'edit' | 'append' | 'copy' | 'creation' | 'move' | 'deletion';

/**
 * This server's part of `step.json`. Users keep these across releases: a change to their meaning
 * needs a new format and a migration. `before` and `after` are digests. `first` is the outermost of
 * the folders that the step made or removed. `cut` and `rmdir` take back an `append` and a `mkdir`.
 * A `batch` keeps each of its changes in a numbered subfolder, and its `path` is the folder around them.
 */
export type FileStep = { action: Action; path: string } & (
  | { kind: 'replace'; before: string; after: string }
  | { kind: 'append'; size: number; before: string; after: string }
  | { kind: 'cut'; size: number; before: string; after: string }
  | { kind: 'create'; after: string; source?: string | undefined; first?: string | undefined }
  | { kind: 'mkdir'; first: string }
  | { kind: 'rmdir'; first: string }
  | { kind: 'move'; from: string; after: string; first?: string | undefined }
  | { kind: 'delete' }
  | { kind: 'permanent' }
  | { kind: 'batch'; summary: string; paths: string[]; moves?: Move[] | undefined }
);

interface Move {
  from: string;
  to: string;
}

export type StepOf<Kind> = Extract<FileStep, { kind: Kind }>;

/** What a step may keep in its folder. */
export interface Saved {
  /** The old content of a file, the end that was cut from it, or a deleted tree. */
  before: string;
  /** The new content, only while it is being written in place. */
  after: string;
  /** The new content or the addition, unless it is too large for a diff. */
  written: string;
}

export function savedIn(folder: string): Saved {
  return {
    before: join(folder, 'before'),
    after: join(folder, 'after'),
    written: join(folder, 'written'),
  };
}

export function pathsOf(step: FileStep): string[] {
  if (step.kind === 'batch') return step.paths;
  return step.kind === 'move' ? [step.path, step.from] : [step.path];
}

export function movesOf(step: FileStep): Move[] {
  if (step.kind === 'batch') return step.moves ?? [];
  return step.kind === 'move' ? [{ from: step.from, to: step.path }] : [];
}

/** The files that a step gave new content. */
export function editedBy(step: FileStep): string[] {
  const isEdit = step.kind === 'replace' || (step.kind === 'batch' && step.action === 'edit');
  return isEdit ? pathsOf(step) : [];
}

/** Where a move took something from that is now at or below `path`. */
export function earlierPathOf(step: FileStep, path: string): string | undefined {
  const moves = movesOf(step);
  const earlier = moves.reduceRight(
    (place, { from, to }) => (isWithin(to, place) ? from + place.slice(to.length) : place),
    path,
  );
  return earlier === path ? moves.find(({ to }) => isWithin(path, to))?.from : earlier;
}

export function describeStep(step: FileStep): string {
  if (step.kind === 'batch') return step.summary;
  if (step.kind === 'move') return `the move of ${step.from} to ${step.path}`;
  if (step.kind === 'create' && step.source) return `the copy of ${step.source} to ${step.path}`;
  if (step.kind === 'create' && step.action !== 'creation' && step.action !== 'copy')
    return `the ${step.action} to the new file ${step.path}`;
  const link = ['deletion', 'creation', 'edit'].includes(step.action) ? 'of' : 'to';
  return `the ${step.action} ${link} ${step.path}`;
}
