import { plural } from '@toolyard/kit';
import { languageOf, type Reading } from '../project/reading.ts';
import { declarationsIn, gather } from '../resolve/meaning.ts';
import { type Reference, referencesTo } from '../resolve/references.ts';
import { Resolver } from '../resolve/resolver.ts';
import { type Declaration, isMember, pathOf, type Use } from '../syntax/facts.ts';
import { noteBlindSpots } from './blind-spots.ts';
import { noDefinition } from './definition.ts';
import { placeOf, snippetOf } from './excerpts.ts';
import { noteMayDefine } from './generated.ts';
import { noteRedeclarations } from './redeclarations.ts';
import { classesMadeBy, definitionsOf, distinct, lastNameOf, type Wanted } from './targets.ts';

/** With more definitions than this, the caller is asked to choose. */
export const MAX_TARGETS = 8;
/** How many functions are followed beyond the first level. */
export const MAX_FOLLOWED = 40;

export const isCall = ({ role, scope, name }: Use): boolean =>
  role === 'call' ||
  (role === 'other' && /^[a-z_]/.test(name) && Boolean(languageOf(scope).callsWithoutBrackets));

export function tooMany(targets: Declaration[], reading: Reading): string[] {
  return [
    `${targets.length} definitions have that name. Choose one, with Class.name or with path:`,
    ...targets.map((one) => `${one.title} ${placeOf(one, reading)}`),
  ];
}

export function notFollowed(functions: Declaration[]): string[] {
  if (functions.length === 0) return [];
  return [
    '',
    `Not followed further, as there are too many: ${functions.map(({ title }) => title).join(', ')}`,
  ];
}

/** References, or with a `depth`, callers. */
export async function describeUses(
  wanted: Wanted,
  depth: number | undefined,
  reading: Reading,
): Promise<string[]> {
  if ((depth ?? 1) === 1) reading.focusOn(lastNameOf(wanted.name));
  const lines = await linesFor(wanted, depth, reading);
  return reading.hasOtherNames && reading.widen() ? linesFor(wanted, depth, reading) : lines;
}

async function linesFor(
  wanted: Wanted,
  depth: number | undefined,
  reading: Reading,
): Promise<string[]> {
  const { fitting: named, namesakes, generated } = await definitionsOf(wanted, reading);
  noteMayDefine(generated, reading);
  const fitting = named.length > 0 ? named : await classesMadeBy(wanted, reading);
  if (fitting.length === 0) {
    const none = await noDefinition(wanted, namesakes, reading);
    return namesakes.length > 0 && generated.length === 0
      ? none
      : [...none, ...(await usesByName(wanted.name, depth, reading))];
  }
  const resolver = new Resolver(reading);
  let level = distinct(await gather(fitting, (one) => standsFor(one, resolver)));
  if (level.length > MAX_TARGETS) return tooMany(level, reading);

  const seen = new Set(level);
  const lines: string[] = [];
  const doubted = new Set<Use>();
  let room = MAX_FOLLOWED;
  const left: Declaration[] = [];
  for (let step = 1; step <= (depth ?? 1); step++) {
    const next: Declaration[] = [];
    for (const target of level) {
      const all = await referencesTo(target, reading, resolver);
      const references = depth
        ? all.filter(
            ({ use }) => use.role !== 'import' && (use.role !== 'key' || !isMember(target)),
          )
        : all;
      await noteBlindSpots(target, all, reading);
      if (!depth) await noteRedeclarations(target, seen, reading, resolver);
      if (lines.length > 0) lines.push('');
      for (const line of section(target, references, depth !== undefined, doubted, reading))
        lines.push(line);
      for (const { use, isSure } of step < (depth ?? 1) ? references : []) {
        const caller = use.holder;
        if (!caller || !isSure || !isCall(use) || seen.has(caller)) continue;
        seen.add(caller);
        (room-- > 0 ? next : left).push(caller);
      }
    }
    level = next;
  }
  return [...lines, ...notFollowed(left)];
}

/** A constructor that is written outside its class counts with that class too. */
async function standsFor(one: Declaration, { classes }: Resolver): Promise<Declaration[]> {
  const owners = one.isUnbound && one.owner ? declarationsIn(await classes.ownersOf(one)) : [];
  return owners.length > 0 ? owners : [one];
}

/** `doubted` has the unsure uses that earlier sections have listed. */
function section(
  target: Declaration,
  references: Reference[],
  asCalls: boolean,
  doubted: Set<Use>,
  reading: Reading,
): string[] {
  const uses = (isSure: boolean, calls: boolean): Use[] =>
    references.flatMap((one) =>
      one.isSure === isSure && (!asCalls || isCall(one.use) === calls) ? one.use : [],
    );
  const sure = uses(true, true);
  const unsure = references.flatMap(({ use, isSure }) => (isSure ? [] : use));
  const fresh = unsure.filter((use) => !doubted.has(use));
  for (const use of fresh) doubted.add(use);
  const passed = asCalls ? uses(true, false) : [];
  if (references.length === 0) reading.isEmpty = true;
  const count =
    plural(sure.length, asCalls ? 'call' : 'use') +
    (unsure.length > 0 ? `, ${unsure.length} unsure` : '');
  return [
    `${target.title} ${placeOf(target, reading)}: ${count}`,
    ...byFile(sure, reading),
    ...(passed.length > 0 ? ['Used but not called here:', ...byFile(passed, reading)] : []),
    ...(fresh.length > 0
      ? ['Unsure, may be another of that name:', ...byFile(fresh, reading)]
      : []),
    ...(fresh.length < unsure.length
      ? [`Unsure, and already listed above: ${unsure.length - fresh.length}.`]
      : []),
  ];
}

/** For a name that the project does not define, such as a library's. */
async function usesByName(
  name: string,
  depth: number | undefined,
  reading: Reading,
): Promise<string[]> {
  const last = lastNameOf(name);
  const uses = (await reading.search(last))
    .flatMap((facts) => facts.uses.filter((use) => use.name === last))
    .filter(({ role }) => !depth || (role !== 'import' && role !== 'key'));
  return uses.length > 0 ? ['Unsure, found by name alone:', ...byFile(uses, reading)] : [];
}

/** Each file, then its lines as `LINE function: text`. */
function byFile(uses: Use[], reading: Reading): string[] {
  const order = (a: Use, b: Use): number =>
    pathOf(a) === pathOf(b) ? a.start - b.start : pathOf(a) < pathOf(b) ? -1 : 1;
  return uses.toSorted(order).flatMap((use, at, sorted) => {
    const before = sorted[at - 1];
    const isSameFile = before && pathOf(before) === pathOf(use);
    if (isSameFile && before.line === use.line && before.holder === use.holder) return [];
    const row = ` ${[use.line, use.holder?.title].filter(Boolean).join(' ')}: ${snippetOf(use, reading)}`;
    return isSameFile ? row : [reading.snapshot.show(pathOf(use)), row];
  });
}
