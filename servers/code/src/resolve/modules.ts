import { basename, extname } from 'node:path';
import { dialectOf } from '../languages/index.ts';
import { folderOf, languageOf, type Reading } from '../project/reading.ts';
import {
  type Declaration,
  isImport,
  isMember,
  qualify,
  type Scope,
  type Use,
} from '../syntax/facts.ts';
import { declared, type Evaluator, gather, type Meaning } from './meaning.ts';

/** What a file or a namespace offers to other files. */
export class Modules {
  readonly #reading: Reading;
  readonly #evaluator: Evaluator;

  constructor(reading: Reading, evaluator: Evaluator) {
    this.#reading = reading;
    this.#evaluator = evaluator;
  }

  /** What an import's path leads to. */
  at(specifier: string, scope: Scope): Meaning[] {
    const { facts, namespace } = scope;
    const { snapshot } = this.#reading;
    const found = languageOf(scope).resolve?.(specifier, facts.path, snapshot, namespace) ?? [];
    const name = basename(specifier, extname(specifier));
    return found.length > 0 ? found : [{ kind: 'unknown', name, specifier }];
  }

  /** A CommonJS file with no `module.exports =` is its own default, and one may hand on another's. */
  async defaultOf(source: Meaning, seen = new Set<string>()): Promise<Meaning[]> {
    if (source.kind !== 'file' || seen.has(source.path)) return [source];
    const found = await this.inFile(source.path, 'default');
    seen.add(source.path);
    return found.length > 0 ? gather(found, (one) => this.defaultOf(one, seen)) : [source];
  }

  /** Nothing, if the file certainly has no such name. `seen` ends a ring of `export *`. */
  async inFile(path: string, name: string, seen = new Set<string>()): Promise<Meaning[]> {
    if (seen.has(path)) return [];
    seen.add(path);
    const language = dialectOf(path)?.language;
    const facts = await this.#reading.factsAt(path);
    const own = (facts?.top.names?.get(name) ?? []).filter(
      ({ kind, visibility }) =>
        !language?.needsExport || kind === 'export' || visibility === 'exported',
    );
    // CommonJS exports by assigning, anywhere in the file.
    const assigned = facts?.assignedExports.filter((one) => one.name === name) ?? [];
    const found = await this.#evaluator.follow([...own, ...assigned]);
    if (found.length > 0)
      return facts ? [...found, ...(await this.rivalsIn(facts.top, name, seen))] : found;

    const submodule = language?.submodule?.(path, name, this.#reading.snapshot);
    if (submodule) return [{ kind: 'file', path: submodule }];
    return facts ? this.#byWildcards(facts.top, name, seen) : [{ kind: 'unknown', name }];
  }

  /** What an `import *` may put in place of a scope's own name, by coming later or in another arm. */
  async rivalsIn(scope: Scope, name: string, seen = new Set<string>()): Promise<Meaning[]> {
    const { lastWildcardStart, names } = scope;
    if (lastWildcardStart === undefined || !languageOf(scope).wildcardsRebind) return [];
    const isSettled = (one: Declaration): boolean =>
      !one.isConditional && one.start > lastWildcardStart;
    if (names?.get(name)?.some(isSettled)) return [];
    const found = await this.#byWildcards(scope, name, seen);
    return found.some(isKnown) ? found : [];
  }

  async #byWildcards(scope: Scope, name: string, seen: Set<string>): Promise<Meaning[]> {
    const found: Meaning[] = [];
    let isOpen = false;
    for (const wildcard of scope.wildcards ?? []) {
      for (const source of await this.#evaluator.meaningsOf(wildcard)) {
        const passed = source.kind === 'file' ? await this.inFile(source.path, name, seen) : [];
        if (passed.some(isKnown)) {
          // Two `export *` cannot offer one name. Of two `import *`, either may be in force.
          if (!languageOf(scope).wildcardsRebind) return passed;
          found.push(...passed);
        }
        isOpen ||= source.kind !== 'file' || passed.length > 0;
      }
    }
    return found.length === 0 && isOpen ? [{ kind: 'unknown', name }] : found;
  }

  /** The constants of that name in any enum. They are the only fields with no written type. */
  async constants({ name, scope }: Use): Promise<Meaning[]> {
    const named = await this.#reading.declarationsNamed(name, languageOf(scope), folderOf(scope));
    return named
      .filter((one) => one.kind === 'variable' && isMember(one) && !one.typed)
      .map(declared);
  }

  async inNamespace(namespace: string, { name, scope }: Use): Promise<Declaration[]> {
    const qualified = qualify(namespace, name);
    const language = languageOf(scope);
    const folder = this.#reading.snapshot.folders.has(namespace) ? namespace : folderOf(scope);
    const named = await this.#reading.declarationsNamed(name, language, folder);
    const offered = named.filter(
      (one) =>
        one.qualified === qualified &&
        !one.scope.isLocal &&
        !one.isUnbound &&
        (one.visibility !== 'private' || one.scope.facts === scope.facts || isHeader(one)) &&
        (!isImport(one) || language.reexportsImports),
    );
    const definitions = offered.filter((one) => !isImport(one));
    return definitions.length > 0 ? definitions : offered;
  }
}

const isKnown = ({ kind }: Meaning): boolean => kind !== 'unknown';

/** What is private to a header is private to each file that includes it. */
const isHeader = ({ scope }: Declaration): boolean => !/\.c(c|pp|xx)?$/.test(scope.facts.path);
