import { folderOf, languageOf, type Reading } from '../project/reading.ts';
import { declarationsIn, type Meaning } from '../resolve/meaning.ts';
import { Resolver } from '../resolve/resolver.ts';
import { type Declaration, isDefinition, isMember, type Use } from '../syntax/facts.ts';
import { noDefinition } from './definition.ts';
import { placeOf } from './excerpts.ts';
import { noteMayDefine } from './generated.ts';
import { alternativesOf, definitionsOf, distinct, type Wanted } from './targets.ts';
import { isCall, MAX_FOLLOWED, MAX_TARGETS, notFollowed, tooMany } from './uses.ts';

const MAX_CANDIDATES = 3;
const HELD_CODE = 'A variable may hold a function from elsewhere, whose calls are not listed.';

export async function describeCallees(
  wanted: Wanted,
  depth: number,
  reading: Reading,
): Promise<string[]> {
  const { fitting, namesakes, generated } = await definitionsOf(wanted, reading);
  noteMayDefine(generated, reading);
  if (fitting.length === 0) return noDefinition(wanted, namesakes, reading);
  if (distinct(fitting).length > MAX_TARGETS) return tooMany(distinct(fitting), reading);

  const resolver = new Resolver(reading);
  const written = fitting.map(functionIn).filter(({ bodyStart }) => bodyStart !== undefined);
  // A name may be a function in one arm of an `if`, and a variable in the other.
  const variables = fitting.filter((one) => functionIn(one).kind === 'variable' && !one.owner);
  let level = written.length > 0 ? [...written, ...variables] : fitting;
  const seen = new Set(level);
  const lines: string[] = [];
  const left: Declaration[] = [];
  let room = MAX_FOLLOWED;
  for (let step = 1; step <= depth; step++) {
    const next: Declaration[] = [];
    for (const caller of level) {
      const { rows, callees } = await callsIn(caller, reading, resolver);
      const isVariable = caller.kind === 'variable';
      if (isVariable) reading.blindSpots.add(HELD_CODE);
      const none = isVariable
        ? ' is a variable, with no call in its definition.'
        : ' calls nothing.';
      const ending = rows.length > 0 ? ' calls:' : none;
      if (lines.length > 0) lines.push('');
      for (const row of [`${caller.title} ${placeOf(caller, reading)}${ending}`, ...rows])
        lines.push(row);
      for (const callee of step < depth ? callees : []) {
        if (callee.kind !== 'function' || seen.has(callee)) continue;
        seen.add(callee);
        (room-- > 0 ? next : left).push(callee);
      }
    }
    level = next;
  }
  return [...lines, ...notFollowed(left)];
}

/** In `a.x = a.y = function () {}`, `x` has the code of `y`. */
function functionIn(one: Declaration): Declaration {
  const held = one.value?.kind === 'declaration' ? one.value.declaration : one;
  return held.kind === 'function' ? held : one;
}

async function callsIn(
  { scope, start, end }: Declaration,
  reading: Reading,
  resolver: Resolver,
): Promise<{ rows: string[]; callees: Declaration[] }> {
  const sure = new Map<string, Set<number>>();
  const unsure = new Map<string, Set<number>>();
  const outside = new Set<string>();
  const callees: Declaration[] = [];
  const note = (group: typeof sure, label: string, { line }: Use): void =>
    void group.set(label, (group.get(label) ?? new Set<number>()).add(line));
  const label = (one: Declaration): string => `${one.title} ${placeOf(one, reading)}`;

  for (const use of scope.facts.uses) {
    if (use.start < start || use.start >= end || !isCall(use)) continue;
    const meanings = await resolver.meaningsOf(use);
    const found = declarationsIn(meanings);
    const declarations = distinct(found);
    const alternatives = declarations.flatMap((one) => alternativesOf(one, found));
    const [only] = declarations;
    if (use.role !== 'call' && only && only.kind !== 'function') continue;
    if (only && !isDefinition(only)) note(unsure, `${use.name}, a ${only.kind}`, use);
    else if (
      only &&
      declarations.length === 1 &&
      alternatives.every(isDefinition) &&
      meanings.every(({ kind }) => kind === 'declared')
    ) {
      const places = alternatives.map((one) => placeOf(one, reading));
      note(sure, `${only.title} ${anyOf(places)}`, use);
      callees.push(...alternatives.map(functionIn));
    } else if (meanings.length > 0 && meanings.every(isOutside)) outside.add(use.name);
    else {
      const candidates = only ? alternatives : await candidatesFor(use, reading);
      const named = anyOf(candidates.map(label));
      note(unsure, named ? `${use.name}, perhaps ${named}` : use.name, use);
    }
  }
  const rowsOf = (group: typeof sure): string[] =>
    [...group].map(([text, at]) => ` ${[...at].join(',')}: ${text}`);
  const rows = [
    ...rowsOf(sure),
    ...(unsure.size > 0 ? ['Unsure where these lead:', ...rowsOf(unsure)] : []),
    ...(outside.size > 0 ? [`From libraries or the language: ${[...outside].join(', ')}`] : []),
  ];
  return { rows, callees };
}

function anyOf(choices: string[]): string {
  const all = [...new Set(choices)];
  const more = all.length > MAX_CANDIDATES ? ['others'] : [];
  return [...all.slice(0, MAX_CANDIDATES), ...more].join(' or ');
}

const isOutside = (meaning: Meaning): boolean =>
  meaning.kind === 'outside' || (meaning.kind === 'unknown' && meaning.isBuiltin === true);

async function candidatesFor(use: Use, reading: Reading): Promise<Declaration[]> {
  const named = await reading.declarationsNamed(
    use.name,
    languageOf(use.scope),
    folderOf(use.scope),
  );
  const callable = named.filter((one) => isDefinition(one) && one.kind !== 'variable');
  return distinct(use.receiver ? callable.filter(isMember) : callable);
}
