import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Footprint } from '../footprint/footprint.ts';
import { setAsideNear } from '../footprint/risks.ts';
import type { Repository } from '../repository/repository.ts';
import { readBranchSettings } from '../state/branch-settings.ts';
import { readIndex } from '../state/index-entries.ts';
import { OPERATION_REFS, operationUnderWay, readOperationFiles } from '../state/operation.ts';
import { readHead, readRefs } from '../state/refs.ts';
import { readStashes } from '../state/stashes.ts';
import { changesBetween, type Values } from '../state/values.ts';
import { WorkingTree } from '../state/working-tree.ts';
import {
  BEFORE_FILE,
  type Changes,
  INDEX_FILE,
  PARTS,
  type Part,
  type Position,
  readJson,
  writeJson,
} from './step.ts';

/** What a snapshot looks at: a footprint, with its refs and paths spelled out. */
export interface Watched {
  refs: string[];
  operation: boolean;
  stashes: boolean;
  /** `files` says that the step changes only the entries of its own paths. */
  index: 'all' | 'files' | 'none';
  paths: string[];
  /** Further files, which git leaves alone and a hook may not. */
  exposed?: string[];
  /** Further paths whose entries it changes, though not their files. */
  entries?: string[];
  /** git may make files beside the paths. */
  setAside?: boolean;
}

export interface Snapshot extends Record<Part, Values> {
  watched: Watched;
  position: Position;
  indexBytes?: Buffer | undefined;
}

export async function watchedBy(
  repository: Repository,
  { refs = [], head = false, stashes = false, index, files }: Footprint,
  paths: Iterable<string>,
  exposed?: string[],
): Promise<Watched> {
  const { branch } = head ? await readHead(repository) : {};
  const headRefs = head ? ['HEAD', ...(branch ? [branch] : []), ...OPERATION_REFS] : [];
  return {
    refs: [...new Set([...refs, ...headRefs])],
    operation: head,
    stashes,
    index: index ? 'all' : files || exposed ? 'files' : 'none',
    paths: [...paths],
    ...(exposed && { exposed }),
    setAside: files !== undefined,
  };
}

export async function takeSnapshot(
  repository: Repository,
  watched: Watched,
  tree: WorkingTree = new WorkingTree(repository.layout),
): Promise<Snapshot> {
  const { layout } = repository;
  const [head, underWay, stashes, refs, index, files] = await Promise.all([
    readHead(repository),
    operationUnderWay(repository),
    watched.stashes ? readStashes(repository) : [],
    readRefs(repository, watched.refs),
    watched.index === 'none' ? undefined : readIndex(repository),
    tree.read([...watched.paths, ...(watched.exposed ?? [])], repository.signal),
  ]);
  return {
    watched,
    position: { ...head, underWay: underWay ?? null, stashes },
    refs,
    settings: readBranchSettings(layout, watched.refs),
    operation: watched.operation ? readOperationFiles(layout) : new Map(),
    index: index?.entries ?? new Map(),
    indexBytes: index?.bytes,
    files,
  };
}

/** What differs now from a snapshot. */
export async function changesSince(repository: Repository, before: Snapshot): Promise<Changes> {
  const tree = new WorkingTree(repository.layout);
  const now = await takeSnapshot(repository, before.watched, tree);
  const changes = { before: before.position, after: now.position } as Changes;
  for (const part of PARTS) changes[part] = changesBetween(before[part], now[part]);

  // git chooses these names as it goes. Any file that had such a name before is among the paths.
  if (before.watched.setAside) {
    const known = new Set([...before.watched.paths, ...(before.watched.exposed ?? [])]);
    const fresh = setAsideNear(before.watched.paths, tree).filter((path) => !known.has(path));
    for (const [path, value] of await tree.read(fresh)) changes.files.push([path, null, value]);
  }
  return changes;
}

const SMALL_PARTS = PARTS.filter((part) => part !== 'index');

export function storeSnapshot(folder: string, snapshot: Snapshot): void {
  const { watched, position, indexBytes } = snapshot;
  if (indexBytes) writeFileSync(join(folder, INDEX_FILE), indexBytes);
  const parts = Object.fromEntries(SMALL_PARTS.map((part) => [part, [...snapshot[part]]]));
  writeJson(folder, BEFORE_FILE, { watched, position, ...parts });
}

/** Undefined if the process died before the snapshot was whole, and so before the change began. */
export async function loadSnapshot(
  repository: Repository,
  folder: string,
): Promise<Snapshot | undefined> {
  const stored = readJson<Snapshot>(folder, BEFORE_FILE);
  if (!stored) return undefined;
  for (const part of SMALL_PARTS) stored[part] = new Map(stored[part]);
  return { ...stored, index: (await readIndex(repository, join(folder, INDEX_FILE))).entries };
}
