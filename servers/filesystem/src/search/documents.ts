import { basename } from 'node:path';
import { type ConfinedPath, clip, plural } from '@toolyard/kit';
import type { Context } from '../context.ts';
import type { Extracted } from '../documents/extracts.ts';
import { JOINT } from '../documents/seams.ts';
import { someOf } from '../some-of.ts';
import { isUnreadFormat } from './document-names.ts';
import { forgivingPattern, withDotsStoppingAt } from './forgiving-pattern.ts';
import { patternArguments, type Query } from './query.ts';
import { ripgrep } from './ripgrep.ts';
import { inPathOrder, type Row } from './rows.ts';

/** Windows takes 32,767 characters on a command line. */
const MAX_ARGUMENTS_LENGTH = 20_000;
const MAX_NAMED = 10;
const MAX_REASON_LENGTH = 120;

/** The file that ripgrep is to read for a document, if it has one. */
type FileOf = (document: Extracted) => string | undefined;

/** Searches the text of the documents that a search came upon. */
export class DocumentSearch {
  readonly #documents: Extracted[];
  readonly #others: string[];
  readonly #signal: AbortSignal;
  readonly #unreadable: string[] = [];

  static async open(paths: ConfinedPath[], context: Context): Promise<DocumentSearch> {
    const sorted = inPathOrder(paths.map((path) => ({ path }))).map(
      ({ path }) => path as ConfinedPath,
    );
    const readable = sorted.filter((path) => !isUnreadFormat(path));
    const documents =
      readable.length > 0 ? await (await context.extracts()).of(readable, context) : [];
    return new DocumentSearch(documents, sorted.filter(isUnreadFormat), context.signal);
  }

  private constructor(documents: Extracted[], others: string[], signal: AbortSignal) {
    this.#documents = documents;
    this.#others = others;
    this.#signal = signal;
  }

  /** Hands over rows in the order of the paths, until `take` says no more. */
  async search(query: Query, take: (row: Row) => boolean): Promise<void> {
    const fileOf = ({ path, textFile, extract }: Extracted): string | undefined =>
      extract?.kind === 'plain' ? path : extract?.kind === 'text' ? textFile : undefined;
    await this.#searchFiles(fileOf, argumentsFor(query), (row, document) =>
      take(placed(row, document, query)),
    );
  }

  /** A sentence about the places where a phrase may run on to the next page, if there are any. */
  async acrossPages(query: Query): Promise<string | undefined> {
    if (!/\s|\\s/.test(query.pattern)) return undefined;
    const fileOf = ({ seamsFile, extract }: Extracted): string | undefined =>
      extract?.kind === 'text' && extract.seams.length > 0 ? seamsFile : undefined;
    // A wildcard stays within its line, or it would join any two that were paired.
    const pattern = query.literal ? query.pattern : withDotsStoppingAt(JOINT, query.pattern);
    const args = argumentsFor({ ...query, pattern, countOnly: false, context: 0 });
    args.push('--only-matching');
    const places = new Set<string>();
    await this.#searchFiles(fileOf, args, ({ text = '' }, { path, extract }) => {
      const [, line, match = ''] = /^(\d+):(.*)/s.exec(text) ?? [];
      if (extract?.kind === 'text' && match.trim().includes(JOINT))
        places.add(`${path} (${labelAt(extract.seams, Number(line))})`);
      return true;
    });
    if (places.size === 0) return undefined;
    return `A match seems to run over a page break, starting in: ${someOf([...places], MAX_NAMED, '; ')}.`;
  }

  async #searchFiles(
    fileOf: FileOf,
    args: string[],
    take: (row: Row, document: Extracted) => boolean,
  ): Promise<void> {
    let wantsMore = true;
    for (const group of this.#groups(fileOf)) {
      const unreadable = await ripgrep({
        args,
        target: [...group.keys()],
        signal: this.#signal,
        take: (row) => {
          wantsMore = take(row, group.get(row.path) as Extracted);
          return wantsMore;
        },
      });
      this.#unreadable.push(...unreadable.map((file) => group.get(file)?.path ?? file));
      if (!wantsMore) return;
    }
  }

  get withPictures(): number {
    return this.#documents.filter(({ extract }) => extract?.kind === 'text' && extract.hasPictures)
      .length;
  }

  get hasPageBreaks(): boolean {
    return this.#documents.some(
      ({ extract }) => extract?.kind === 'text' && extract.starts[1]?.[1] === 'Page 2',
    );
  }

  /** Sentences about what was not searched. */
  get gaps(): string[] {
    const unread = [
      ...this.#documents.flatMap(({ path, extract }) => {
        const reason = extract?.kind === 'unread' ? extract.reason : extract?.gap;
        return reason
          ? [`${path} (${clip(reason.replace(/\.?(\n.*)?$/s, ''), MAX_REASON_LENGTH)})`]
          : [];
      }),
      ...this.#unreadable,
      ...this.#others.map((path) => `${path} (unsupported format)`),
    ];
    const late = this.#documents.filter(({ extract }) => !extract);
    return [
      late[0] &&
        `Time ran out before ${plural(late.length, 'document')}, such as ${basename(late[0].path)}. Search again to go on.`,
      unread[0] && `Not searched, or only in part: ${someOf(unread, MAX_NAMED, '; ')}.`,
    ].filter((sentence) => sentence !== undefined);
  }

  /** As many as fit on one command line, each under the file that ripgrep is to read. */
  *#groups(fileOf: FileOf): Generator<Map<string, Extracted>> {
    let group = new Map<string, Extracted>();
    let length = 0;
    for (const document of this.#documents) {
      const file = fileOf(document);
      if (!file) continue;
      group.set(file, document);
      length += file.length + 3;
      if (length < MAX_ARGUMENTS_LENGTH) continue;
      yield group;
      [group, length] = [new Map(), 0];
    }
    if (group.size > 0) yield group;
  }
}

function argumentsFor(query: Query): string[] {
  const pattern = forgivingPattern(query.pattern, query.literal);
  const args = patternArguments({ ...query, pattern, literal: false, encoding: undefined });
  return [...args, '--text', '--multiline', '--threads=1'];
}

function labelAt(starts: [line: number, label: string][], line: number): string {
  return starts.findLast(([start]) => start <= line)?.[1] || 'Text';
}

/** A line's number means nothing in a document, so its page or sheet stands there. */
function placed({ text = '' }: Row, { path, extract }: Extracted, { countOnly }: Query): Row {
  if (countOnly || extract?.kind !== 'text') return { path, text };
  return {
    path,
    text: text.replace(/^\d+/, (line) => labelAt(extract.starts, Number(line))),
  };
}
