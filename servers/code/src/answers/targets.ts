import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { assertRegular, isWithin, onDisk } from '@toolyard/host';
import { type ConfinedPath, didYouMean, ToolError } from '@toolyard/kit';
import { LANGUAGES } from '../languages/index.ts';
import { languageOf, type Reading } from '../project/reading.ts';
import { SourceFile } from '../project/source-file.ts';
import { isInStub, isSame } from '../resolve/classes.ts';
import { originsOf } from '../resolve/generated-names.ts';
import { type Declaration, type Facts, isDefinition, partsOf, pathOf } from '../syntax/facts.ts';
import { placeOf } from './excerpts.ts';
import { placesThatMayDefine } from './generated.ts';

/** For suggestions, which are not worth a long wait. */
const MAX_BYTES_FOR_WORDS = 24 * 1024 * 1024;

export interface Wanted {
  name: string;
  /** A file or folder that the definition is in. */
  path?: ConfinedPath | undefined;
  line?: number | undefined;
}

/** People also write `read()`, `Reader#read`, `Reader.prototype.read`, `@size` and `Reader::$count`. */
const partsOfWanted = (name: string): string[] =>
  partsOf(
    name
      .trim()
      .replace('.prototype.', '#')
      .replace(/(?<=^|[.#])@/, '')
      .replace(/(?<!operator)\(\)$/, '')
      .replace(/(\w)(#|::\$)/, '$1.'),
  );

export function lastNameOf(name: string): string {
  const last = partsOfWanted(name).at(-1);
  if (!last)
    throw new ToolError('The name is empty.', { hint: 'Give one such as parse or Reader.read.' });
  return last;
}

/** The file at a path, also one that git ignores: whoever names it wants to see it. */
export function fileAt(path: ConfinedPath, reading: Reading): SourceFile | undefined {
  const known = reading.snapshot.walk.files.get(path);
  if (known) return known;
  const stats = statSync(onDisk(path));
  if (stats.isDirectory()) return undefined;
  assertRegular(path, stats);
  return new SourceFile(path, stats, true);
}

export interface Definitions {
  /** Every definition of the last part of the name. */
  namesakes: Declaration[];
  /** Those of them that fit all that is wanted. */
  fitting: Declaration[];
  /** The places where a macro or running code may define another that fits. */
  generated: string[];
}

export async function definitionsOf(
  { name, path, line }: Wanted,
  reading: Reading,
): Promise<Definitions> {
  const last = lastNameOf(name);
  const file = path && fileAt(path, reading);
  const qualifiers = partsOfWanted(name).slice(0, -1);
  // Without its struct or its line, the name of an embedded field means the type.
  const isMeant = (one: Declaration): boolean =>
    !one.isEmbedded || one.holder?.name === qualifiers.at(-1) || one.line === line;
  const named = (files: Facts[]): Declaration[] =>
    files.flatMap(({ declarations }) =>
      declarations.filter((one) => one.name === last && isDefinition(one) && isMeant(one)),
    );
  const fit = (all: Declaration[]): Declaration[] => {
    const inPath = all.filter(
      (one) => (!path || isWithin(path, pathOf(one))) && isUnder(one, qualifiers),
    );
    const atLine = inPath.filter((one) => one.line === line);
    // `A#run` is the objects' method, where the class has one of that name too.
    const ofObjects = name.includes('#') ? inPath.filter((one) => !one.isStatic) : [];
    return [atLine, ofObjects].find((some) => some.length > 0) ?? inPath;
  };
  const among = (files: Facts[]): Definitions => {
    const namesakes = named(files);
    const fitting = fit(namesakes);
    const isSettled = fitting.length > 0 && (qualifiers.length > 0 || line !== undefined);
    const inPath = files.filter((facts) => !path || isWithin(path, facts.path));
    const generated = isSettled ? [] : placesThatMayDefine(last, inPath, reading);
    return { namesakes, fitting, generated };
  };
  const inFile = among(file ? await reading.cover([file]) : []);
  if (inFile.fitting.length > 0) return inFile;
  const found = among(await reading.search(last));
  if (found.fitting.length === 0 || qualifiers.length === 0) {
    for (const origin of fit(await originsOf(last, reading)))
      found.generated.push(placeOf(origin, reading));
  }
  return found;
}

/** The classes that a name such as Ruby's `Reader.new` makes an object of. */
export async function classesMadeBy(wanted: Wanted, reading: Reading): Promise<Declaration[]> {
  const parts = partsOfWanted(wanted.name);
  const last = parts.pop();
  if (parts.length === 0 || !LANGUAGES.some(({ factoryName }) => factoryName === last)) return [];
  reading.widen();
  const { fitting } = await definitionsOf({ ...wanted, name: parts.join('.') }, reading);
  return fitting.filter(
    ({ kind, scope }) => kind === 'class' && languageOf(scope).factoryName === last,
  );
}

/** A qualifier is a class, a namespace, or the file or folder of a module. */
function isUnder(declaration: Declaration, qualifiers: string[]): boolean {
  const path = pathOf(declaration);
  const own = partsOf(declaration.qualified).slice(0, -1);
  const places = [...dirname(path).split(/[\\/]/), basename(path).replace(/\..*/, '')];
  const nearest = qualifiers.at(-1);
  if (nearest === undefined) return true;
  const isModule = declaration.title === declaration.name && places.slice(-2).includes(nearest);
  if (own.at(-1) !== nearest && !isModule) return false;
  return qualifiers.every((part) => own.includes(part) || places.includes(part));
}

/** One declaration for each thing: its overloads, prototypes, stubs and constructors count with it. */
export function distinct(declarations: Declaration[]): Declaration[] {
  const hasBody = ({ bodyStart }: Declaration): number => Number(bodyStart !== undefined);
  const kept = new Map<string, Declaration[]>();
  const isDescribed = (stub: Declaration): boolean =>
    isInStub(stub) &&
    declarations.some(
      (one) =>
        one.title === stub.title &&
        languageOf(one.scope) === languageOf(stub.scope) &&
        !isInStub(one) &&
        isWithin(dirname(pathOf(stub)), pathOf(one)),
    );
  const trusted = declarations.filter((one) => !one.isDoubtful && !isDescribed(one));
  for (const one of (trusted.length > 0 ? trusted : declarations).toSorted(
    (a, b) => hasBody(b) - hasBody(a),
  )) {
    const target = one.isUnbound && !one.owner ? (one.scope.of ?? one) : one;
    const others = kept.get(target.qualified) ?? [];
    if (!others.some((other) => isSame(other, target)))
      kept.set(target.qualified, [...others, target]);
  }
  return [...kept.values()].flat();
}

/** What may run in place of one that `distinct` kept: its overloads, and other arms of an `if`. */
export function alternativesOf(kept: Declaration, declarations: Declaration[]): Declaration[] {
  const mayRun = (one: Declaration): boolean =>
    one.kind === 'function' || one.kind === 'class'
      ? one.bodyStart !== undefined
      : one.kind === 'variable' || one.kind === 'parameter';
  // With no body in sight, one prototype says no more than another.
  const isPrototype = kept.kind === 'function' && !mayRun(kept);
  const others = declarations.filter(
    (one) => one !== kept && isSame(one, kept) && (isPrototype || mayRun(one)) && !isInStub(one),
  );
  return [kept, ...others];
}

/** "Did you mean …?", from the words of the source that turn out to be defined. */
export async function suggestionFor(name: string, reading: Reading): Promise<string | undefined> {
  const { snapshot } = reading;
  const words = snapshot.once('words', () => {
    const all = new Set<string>();
    let room = MAX_BYTES_FOR_WORDS;
    for (const file of snapshot.walk.files.values()) {
      if (!file.dialect || file.size > room) continue;
      room -= file.size;
      for (const word of file.text.match(/[A-Za-z_$][\w$]{2,}/g) ?? []) all.add(word);
    }
    return all;
  });
  const wrong = lastNameOf(name);
  if (await reading.defines(`#${wrong}`)) return `Did you mean #${wrong}?`;
  const near = didYouMean(
    wrong,
    [...words].filter((word) => word !== wrong),
  );
  const defined: string[] = [];
  for (const word of near?.slice('Did you mean '.length, -1).split(' or ') ?? []) {
    if (await reading.defines(word)) defined.push(word);
  }
  return didYouMean(wrong, defined);
}
