import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { statsOf } from '@toolyard/host';
import { LRUCache } from 'lru-cache';
import type { Layout } from '../repository/repository.ts';

const MAX_CACHED_CHARACTERS = 16 * 1024 * 1024;
/** A larger file is known by its times and size; a smaller one by its content, which cannot mislead. */
const MAX_READ_BYTES = 256 * 1024;
/** A name, then steps back from it. Other forms, such as `@{yesterday}`, can change with no file changing. */
const STEADY_REVISION = /^([\w./+-]+)([~^]\d*)*$/;
const REF_PLACES = ['', 'refs/', 'refs/tags/', 'refs/heads/', 'refs/remotes/'];
/** Whatever else decides what history looks like. */
const SHARED_FILES = [
  'packed-refs',
  'reftable/tables.list',
  'shallow',
  'info/grafts',
  'info/attributes',
  'config',
];

interface Question {
  /** All that the caller asked. */
  key: unknown;
  revision: string;
  /** Files of the working tree that the answer depends on. */
  files: string[];
}

/**
 * Keeps slow answers about history. Starting git to ask whether one still holds would cost half as
 * much as the answer, so the files that git would read are compared instead.
 */
export class AnswerCache {
  readonly #answers = new LRUCache<string, { state: string; answer: string }>({
    maxSize: MAX_CACHED_CHARACTERS,
    sizeCalculation: ({ state, answer }, key) => key.length + state.length + answer.length,
  });

  async get(layout: Layout, question: Question, work: () => Promise<string>): Promise<string> {
    const name = STEADY_REVISION.exec(question.revision)?.[1];
    if (!name || name.includes('..')) return work();
    const key = JSON.stringify([layout.root, question.key]);
    const state = stateOf(layout, name, question.files);
    const kept = this.#answers.get(key);
    if (kept?.state === state) return kept.answer;
    const answer = await work();
    // If something moved meanwhile, the answer could be about either state.
    if (stateOf(layout, name, question.files) === state) this.#answers.set(key, { state, answer });
    return answer;
  }
}

function stateOf(layout: Layout, name: string, files: string[]): string {
  const { root, gitDir, commonDir } = layout;
  const replaced = join(commonDir, 'refs/replace');
  const refs =
    name === 'HEAD'
      ? [name]
      : [...REF_PLACES.map((place) => place + name), `refs/remotes/${name}/HEAD`];
  const paths = [
    ...SHARED_FILES.map((file) => join(commonDir, file)),
    ...['MERGE_HEAD', 'reftable/tables.list'].map((file) => join(gitDir, file)),
    ...(statsOf(replaced) ? readdirSync(replaced).map((file) => join(replaced, file)) : []),
    ...['.mailmap', '.gitattributes', ...files].map((file) => join(root, file)),
  ];
  return [...refs.map((ref) => refState(layout, ref)), ...paths.map(fileState)].join('\0');
}

function refState(layout: Layout, ref: string, hops = 5): string {
  const own = [...new Set([layout.gitDir, layout.commonDir])].map((folder) =>
    fileState(join(folder, ref)),
  );
  const target = /^ref: (.*)/.exec(own.find(Boolean) ?? '')?.[1];
  return own.join() + (target && hops > 0 ? refState(layout, target, hops - 1) : '');
}

function fileState(path: string): string {
  try {
    const stats = statsOf(path);
    if (!stats) return '';
    if (stats.isFile() && stats.size <= MAX_READ_BYTES) return `${readFileSync(path, 'latin1')}.`;
    return `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
  } catch {
    return ''; // Below a file, or not ours to read: git sees nothing there either.
  }
}
