// Ranking takes any hint, so it nearly always finds something. This asks whether a server really has the words.
import type { Database, Statement } from 'better-sqlite3';
import { FIELDS } from './indexer.ts';
import type { QueryWord } from './query.ts';
import { isCjk } from './words.ts';

/** A reading below this is a guess, as `signalr` is for the real word "signal". */
const MIN_READING_WEIGHT = 0.5;
const { name, maker, about, toolName, toolText } = FIELDS;
const LISTING_MARKS: string[] = [name.mark, maker.mark, about.mark];
const NAMING_MARKS = [...LISTING_MARKS, toolName.mark];
const ALL_MARKS = [...NAMING_MARKS, toolText.mark];

export interface Unmentioned {
  /** The telling words that no server has. */
  absent: string[];
  /** All the telling words, where some server has each but none has them together. */
  apart: string[];
}

/** An FTS5 expression for the servers that have a word in one of these fields. */
function expressionOf({ text, readings }: QueryWord, marks: string[]): string {
  const ways = readings
    .filter(({ weight }) => weight > MIN_READING_WEIGHT)
    .flatMap(({ anyOf }) => anyOf)
    .flatMap((terms) =>
      marks
        // The index has no order of words, so among tools "text" and "message" are not yet "text message".
        .filter((mark) => terms.length === 1 || isCjk(text) || LISTING_MARKS.includes(mark))
        .map((mark) => `(${terms.map((term) => `"${mark}${term}"`).join(' ')})`),
    );
  return `(${ways.join(' OR ')})`;
}

export class Mentions {
  readonly #first: Statement;

  constructor(database: Database) {
    this.#first = database.prepare('SELECT 1 FROM terms WHERE terms MATCH ? LIMIT 1');
  }

  missing(words: QueryWord[]): Unmentioned {
    const telling = words.filter(({ isCommon, weight }) => !isCommon && weight === 1);
    if (telling.length === 0 || this.#hasAll(telling, NAMING_MARKS))
      return { absent: [], apart: [] };
    const absent = telling.filter((word) => !this.#hasAll([word], ALL_MARKS));
    const apart = absent.length === 0 && telling.length > 1 ? telling : [];
    return { absent: absent.map(({ text }) => text), apart: apart.map(({ text }) => text) };
  }

  #hasAll(words: QueryWord[], marks: string[]): boolean {
    const expression = words.map((word) => expressionOf(word, marks)).join(' AND ');
    return this.#first.get(expression) !== undefined;
  }
}
