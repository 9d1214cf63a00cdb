import { Pacer } from '@toolyard/host';
import { languageOf, type Reading } from '../project/reading.ts';
import { type Declaration, type Facts, isImport, isMember, type Use } from '../syntax/facts.ts';
import { constructions } from './constructors.ts';
import { usesOfGeneratedNames } from './generated-names.ts';
import { declarationsIn } from './meaning.ts';
import type { Resolver } from './resolver.ts';
import { Judge } from './verdict.ts';

export interface Reference {
  use: Use;
  isSure: boolean;
}

/** Every use that is, or may be, one of a definition, under whatever name it was imported. */
export async function referencesTo(
  target: Declaration,
  reading: Reading,
  resolver: Resolver,
): Promise<Reference[]> {
  const language = languageOf(target.scope);
  const judge = new Judge(target, resolver, reading.snapshot);
  const pacer = new Pacer(reading.signal);
  const found = new Map<Use, boolean>();
  const files = new Set<Facts>();
  const search = async (word: string): Promise<void> => {
    for (const facts of await reading.search(word)) {
      if (languageOf(facts.top) === language) files.add(facts);
    }
  };

  const searchImporters = async ({ path }: Facts): Promise<void> => {
    const mentions = language.mentionsOf?.(path, reading.snapshot) ?? [];
    judge.defaultOf.add(path);
    for (const mention of mentions) await search(mention);
  };

  await search(target.name);
  if (target.name === 'default' && !isMember(target)) await searchImporters(target.scope.facts);
  const { suffix } = language;
  const short = suffix && target.name.endsWith(suffix) && target.name.slice(0, -suffix.length);
  if (short) {
    reading.hasOtherNames = true;
    await search(short);
  }
  files.add(target.scope.facts);
  const aliases = new Set<Declaration>();
  const renamed = new Map<Facts, Set<string>>();
  // An alias may have aliases, also in a file that was already looked at.
  for (let known = -1; known < aliases.size; ) {
    known = aliases.size;
    for (const facts of files) {
      const local = renamed.get(facts) ?? new Set();
      renamed.set(facts, local);
      for (const alias of facts.declarations) {
        if (!isImport(alias) || alias.name === target.name || aliases.has(alias)) continue;
        if (!mayRename(alias, judge, local)) continue;
        const meanings = await resolver.follow([alias]);
        const verdict = await judge.verdictOnMeanings(meanings);
        if (verdict === 'no') continue;
        aliases.add(alias);
        reading.hasOtherNames = true;
        local.add(alias.name);
        const leadsThere = verdict === 'sure' || declarationsIn(meanings).includes(target);
        if (alias.name === 'default') await searchImporters(facts);
        else if (isMember(alias) || (canBeImported(alias) && leadsThere)) {
          judge.names.add(alias.name);
          await search(alias.name);
        }
      }
    }
  }

  for (const facts of files) {
    for (const use of facts.uses) {
      const isLocalName = !use.receiver && renamed.get(facts)?.has(use.name);
      const isDefault = use.name === 'default' && judge.defaultOf.size > 0;
      const isUnnamed = use.means ? target.kind === 'class' : use.isShort && use.name === short;
      if (!judge.names.has(use.name) && !isLocalName && !isDefault && !isUnnamed) continue;
      if (isOwnName(use, target)) continue;
      if (pacer.isDue) await pacer.pause();
      const verdict = await judge.verdictOn(use);
      if (verdict !== 'no') found.set(use, verdict === 'sure');
    }
    for (const one of facts.declarations) {
      if (!(one.name === target.name || aliases.has(one)) || !bindsUnnamed(one, target)) continue;
      const verdict = await judge.verdictOnMeanings(await resolver.follow([one]));
      if (verdict !== 'no') found.set(asUse(one), verdict === 'sure');
    }
  }
  for (const use of await usesOfGeneratedNames(target, reading, resolver)) found.set(use, false);
  const references = [...found].map(([use, isSure]) => ({ use, isSure }));

  if (target.name !== language.constructorName) return references;
  reading.hasOtherNames = true;
  const usesOf = (type: Declaration): Promise<Reference[]> => referencesTo(type, reading, resolver);
  const made = await constructions(target, resolver.classes, usesOf);
  return [...new Map([...references, ...made].map((one) => [one.use, one])).values()];
}

/** In `a.b = function () {}`, the name that defines the function is no use of it. */
function isOwnName({ holder, start, receiver, role }: Use, target: Declaration): boolean {
  if (holder !== target || !target.owner || !receiver) return false;
  return role !== 'call' && start < (target.bodyStart ?? 0);
}

/** A default import, and a parameter that a framework fills, take a definition with no use of its name. */
const bindsUnnamed = ({ kind, value }: Declaration, target: Declaration): boolean =>
  kind === 'parameter' ? Boolean(target.isInjected) : value?.kind === 'default';

function asUse({ kind, name, line, start, scope, holder }: Declaration): Use {
  const role = kind === 'parameter' ? 'other' : 'import';
  return { kind: 'use', name, line, start, scope, holder, receiver: undefined, role };
}

/** Spares following every import of a file. */
function mayRename({ value, wraps }: Declaration, judge: Judge, local: Set<string>): boolean {
  if (wraps?.length) return true;
  if (value?.kind === 'use' && value.name !== 'default')
    return judge.names.has(value.name) || local.has(value.name);
  if (value?.kind === 'declaration') return judge.names.has(value.declaration.name);
  return judge.defaultOf.size > 0;
}

function canBeImported({ kind, scope }: Declaration): boolean {
  return kind === 'export' || (!scope.isLocal && Boolean(languageOf(scope).reexportsImports));
}
