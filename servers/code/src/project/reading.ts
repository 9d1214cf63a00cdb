import { dirname } from 'node:path';
import { dialectOf } from '../languages/index.ts';
import type { Language } from '../languages/language.ts';
import { type Declaration, type Facts, isDefinition, type Scope } from '../syntax/facts.ts';
import type { Parser } from './parser.ts';
import type { Snapshot } from './snapshot.ts';
import { type SourceFile, withinBytes } from './source-file.ts';

/** A name in more files than this is looked up only where it follows a keyword such as `class`. */
const MAX_FILES_FOR_LOOKUP = 40;
/** How much source one search parses, since its facts must fit in memory together. */
const MAX_SEARCHED_BYTES = 16 * 1024 * 1024;
const KEYWORDS = 'class|struct|interface|enum|trait|module|mod|record|namespace|type|union';

export const folderOf = ({ facts }: Scope): string => dirname(facts.path);

export const languageOf = ({ facts }: Scope): Language =>
  dialectOf(facts.path)?.language as Language;

/** What one call has read. It sees one version of each file, and keeps a record of its gaps. */
export class Reading {
  readonly snapshot: Snapshot;
  readonly signal: AbortSignal;
  /** Files that have a searched word and were not parsed, and why. */
  readonly unparsed = new Map<string, string>();
  /** Files that were searched and have syntax errors, with the first line of one. */
  readonly broken = new Map<string, number>();
  /** Whether the answer is that there is nothing. */
  isEmpty = false;
  /** Whether the symbol that is searched for turned out to have another name too. */
  hasOtherNames = false;
  /** Sentences on the kinds of use that the answer cannot list. */
  readonly blindSpots = new Set<string>();
  /** By what they have in common, the places that may hold something that the answer does not list. */
  readonly leads = new Map<string, Set<string>>();
  readonly #parser: Parser;
  readonly #facts = new Map<string, Facts | undefined>();
  readonly #problems = new Map<string, string>();
  readonly #files = new Map<string, SourceFile>();
  readonly #texts = new Map<string, string>();
  readonly #named = new Map<string, Declaration[]>();
  readonly #searched = new Set<string>();
  #focus: string | undefined;
  #allRead: Map<string, Declaration[]> | undefined;

  constructor(snapshot: Snapshot, parser: Parser, signal: AbortSignal) {
    this.snapshot = snapshot;
    this.#parser = parser;
    this.signal = signal;
  }

  textOf(path: string): string {
    const text = this.#texts.get(path) ?? this.#files.get(path)?.text ?? '';
    this.#texts.set(path, text);
    return text;
  }

  addLead(what: string, place: string): void {
    this.leads.set(what, (this.leads.get(what) ?? new Set()).add(place));
  }

  get hasSearched(): boolean {
    return this.#searched.size > 0;
  }

  /** Promises that only the uses of this word matter, until `widen`. */
  focusOn(word: string): void {
    this.#focus = word;
  }

  /** Ends the focus. Returns true if anything read under it was partial, and is now forgotten. */
  widen(): boolean {
    this.#focus = undefined;
    if (![...this.#facts.values()].some((facts) => facts?.isPartial)) return false;
    this.#facts.clear();
    this.#named.clear();
    return true;
  }

  /** From here on, names are looked up only in the files that have been read. */
  keepToWhatIsRead(): void {
    const byName = new Map<string, Declaration[]>();
    for (const one of [...this.#facts.values()].flatMap((facts) => facts?.declarations ?? [])) {
      if (!byName.has(one.name)) byName.set(one.name, []);
      if (!one.scope.isLocal) byName.get(one.name)?.push(one);
    }
    this.#allRead = byName;
  }

  /** The facts of a file that an import leads to. */
  async factsAt(path: string): Promise<Facts | undefined> {
    const file = this.snapshot.walk.files.get(path);
    if (file && !this.#facts.has(path) && !this.#allRead) await this.#load([file]);
    return this.#facts.get(path);
  }

  /** The facts of files that the answer must cover. Any gap in them is recorded. */
  async cover(files: SourceFile[]): Promise<Facts[]> {
    const parsed = await this.#load(files);
    for (const { path } of files) {
      const problem = this.#problems.get(path);
      if (problem) this.unparsed.set(path, problem);
    }
    for (const { path, errorLine } of parsed) if (errorLine) this.broken.set(path, errorLine);
    return parsed;
  }

  /** Covers every file that has the word. */
  async search(word: string): Promise<Facts[]> {
    this.#searched.add(word);
    const files = await this.snapshot.filesWith(word, this.signal);
    const fitting = new Set(withinBytes(files, MAX_SEARCHED_BYTES).map(({ path }) => path));
    for (const { path } of files) {
      if (fitting.has(path)) continue;
      this.unparsed.set(path, 'too much source has the name');
      if (!this.#facts.has(path)) this.#facts.set(path, undefined);
    }
    return this.cover(files.filter(({ path }) => fitting.has(path)));
  }

  /**
   * The declarations of a name in one language. Of a common name that was not searched, only the
   * types, and what is in `folder`.
   */
  async declarationsNamed(
    name: string,
    language: Language,
    folder: string,
  ): Promise<Declaration[]> {
    if (this.#allRead)
      return this.#allRead.get(name)?.filter(({ scope }) => languageOf(scope) === language) ?? [];
    const isSearched = this.#searched.has(name);
    const key = `${isSearched} ${Object.keys(language.syntaxes)[0]} ${name} ${folder}`;
    let found = this.#named.get(key);
    if (found) return found;
    let files = await this.snapshot.filesWith(name, this.signal);
    files = files.filter(({ dialect }) => dialect?.language === language);
    if (files.length > MAX_FILES_FOR_LOOKUP && !isSearched) {
      const declares = new RegExp(`\\b(${KEYWORDS})\\s+${name.replace(/\W/g, '\\$&')}\\b`);
      const declaring = this.snapshot.once(
        `declaring ${Object.keys(language.syntaxes)[0]} ${name}`,
        () => new Set(files.filter(({ text }) => declares.test(text))),
      );
      files = files.filter((file) => declaring.has(file) || dirname(file.path) === folder);
    }
    const parsed = await this.#load(files);
    found = parsed.flatMap(({ declarations }) => declarations.filter((one) => one.name === name));
    this.#named.set(key, found);
    return found;
  }

  /** Whether a name seems to be defined. It records no gap, and parses only so much. */
  async defines(name: string): Promise<boolean> {
    const files = await this.snapshot.filesWith(name, this.signal);
    if (files.length > MAX_FILES_FOR_LOOKUP) return true;
    return (await this.#load(files)).some(({ declarations }) =>
      declarations.some((one) => one.name === name && isDefinition(one)),
    );
  }

  async #load(files: SourceFile[]): Promise<Facts[]> {
    const fresh = files.filter(({ path }) => !this.#facts.has(path));
    const known = fresh.filter(({ dialect, problem }) => dialect && !problem);
    const results = await this.#parser.parse(known, this.snapshot, this.signal, this.#focus);
    for (const file of fresh) {
      const result = results.get(file) ?? file.problem ?? 'language not known';
      this.#files.set(file.path, file);
      this.#facts.set(file.path, typeof result === 'string' ? undefined : result);
      if (typeof result === 'string') this.#problems.set(file.path, result);
    }
    return files.flatMap(({ path }) => this.#facts.get(path) ?? []);
  }
}
