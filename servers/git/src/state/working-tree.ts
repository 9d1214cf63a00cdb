import {
  closeSync,
  lstatSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
  type Stats,
} from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { errorCode } from '@toolyard/host';
import { diskPathOf, textOf } from '../git/bytes.ts';
import type { Layout } from '../repository/repository.ts';
import { folded, ignoresCase } from './letter-case.ts';
import { type Algorithm, algorithmOf, objectHash } from './object-ids.ts';
import { foldersOf, type Values } from './values.ts';

const CHUNK_BYTES = 1024 * 1024;
const LONGEST_TURN_MS = 20;

export interface FileState {
  /** `special` is a pipe, a socket or a device. */
  kind: 'file' | 'link' | 'special';
  mode: number;
  /** The id that the raw bytes, or the link's target, would have as a blob. */
  id: string;
}

export function fileStateOf(value: string): FileState {
  const [kind, mode = '', id = ''] = value.split(' ');
  return { kind: kind as FileState['kind'], mode: Number.parseInt(mode, 8), id };
}

let turnStart = 0;
let chunk: Buffer | undefined;

/** Small files are quickest with calls that block. Await this between them, so others get a turn. */
export async function shareTime(): Promise<void> {
  if (performance.now() - turnStart < LONGEST_TURN_MS) return;
  await nextTurn();
  turnStart = performance.now();
}

/** One look at a working tree, by raw paths. It follows no link, and remembers what it saw. */
export class WorkingTree {
  readonly #layout: Layout;
  readonly #stats = new Map<string, Stats | undefined>();
  readonly #names = new Map<string, string[]>();

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  diskPathOf(path: string): Buffer {
    return diskPathOf(this.#layout.root, path);
  }

  statsOf(path: string): Stats | undefined {
    if (!this.#stats.has(path)) {
      const folder = path.slice(0, Math.max(0, path.lastIndexOf('/')));
      this.#stats.set(path, this.isFolder(folder) ? this.#look(path) : undefined);
    }
    return this.#stats.get(path);
  }

  isFolder(path: string): boolean {
    return path === '' || this.statsOf(path)?.isDirectory() === true;
  }

  /** Whether anything but a folder is there. */
  isFile(path: string): boolean {
    return this.statsOf(path)?.isDirectory() === false;
  }

  namesIn(folder: string): string[] {
    const names =
      this.#names.get(folder) ??
      (this.isFolder(folder) ? readdirSync(this.diskPathOf(folder), 'latin1') : []);
    this.#names.set(folder, names);
    return names;
  }

  /** What would have to go for a file to be written at a path: there, in a folder there, or above. */
  inTheWayOf(path: string): string[] {
    return [...foldersOf(path).filter((above) => this.isFile(above)), ...this.#filesAt(path)];
  }

  /** A value for each path that has something other than a folder. */
  async read(paths: Iterable<string>, signal?: AbortSignal): Promise<Values> {
    const algorithm = algorithmOf(this.#layout);
    const values: Values = new Map();
    for (const path of paths) {
      signal?.throwIfAborted();
      const stats = this.statsOf(path);
      if (stats && !stats.isDirectory())
        values.set(path, await fileValueOf(this.diskPathOf(path), stats, algorithm));
    }
    if (ignoresCase(this.#layout)) this.#dropOtherSpellings(values);
    return values;
  }

  /** Of `a` and `A`, only the one that the folder lists is there. So a change of case is a change. */
  #dropOtherSpellings(values: Values): void {
    const keyOf = (path: string): string => folded(textOf(path));
    const counts = new Map<string, number>();
    for (const key of [...values.keys()].map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
    const twins = [...values.keys()].filter((path) => counts.get(keyOf(path)) !== 1);
    const isListed = (path: string): boolean =>
      path
        .split('/')
        .every((name, at, names) => this.namesIn(names.slice(0, at).join('/')).includes(name));
    const held = new Set(twins.filter(isListed).map(keyOf));
    for (const path of twins) if (held.has(keyOf(path)) && !isListed(path)) values.delete(path);
  }

  #filesAt(path: string): string[] {
    if (this.isFile(path)) return [path];
    return this.namesIn(path).flatMap((name) => this.#filesAt(`${path}/${name}`));
  }

  #look(path: string): Stats | undefined {
    try {
      return lstatSync(this.diskPathOf(path), { throwIfNoEntry: false });
    } catch (error) {
      if (errorCode(error) === 'ENAMETOOLONG') return undefined;
      throw error;
    }
  }
}

async function fileValueOf(path: Buffer, stats: Stats, algorithm: Algorithm): Promise<string> {
  if (stats.isSymbolicLink()) {
    const target = readlinkSync(path, 'buffer');
    return `link 0 ${objectHash(algorithm, 'blob', target.length).update(target).digest('hex')}`;
  }
  if (!stats.isFile()) return 'special';
  const hash = objectHash(algorithm, 'blob', stats.size);
  const descriptor = openSync(path, 'r');
  chunk ??= Buffer.allocUnsafe(CHUNK_BYTES);
  try {
    for (let size = readSync(descriptor, chunk); size > 0; size = readSync(descriptor, chunk)) {
      hash.update(chunk.subarray(0, size));
      await shareTime();
    }
  } finally {
    closeSync(descriptor);
  }
  return `file ${(stats.mode & 0o7777).toString(8)} ${hash.digest('hex')}`;
}
