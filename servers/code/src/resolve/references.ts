import { Pacer } from '@toolyard/host';
import { languageOf, type Reading } from '../project/reading.ts';
import { type Declaration, type Facts, isImport, isMember, type Use } from '../syntax/facts.ts';
import { constructions } from './constructors.ts';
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
  const judge = new Judge(target, resolver);
  const pacer = new Pacer(reading.signal);
  const found = new Map<Use, boolean>();
  const files = new Set<Facts>();
  const search = async (word: string): Promise<void> => {
    for (const facts of await reading.search(word)) {
      if (languageOf(facts.top) === language) files.add(facts);
    }
  };

  await search(target.name);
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
        const verdict = await judge.verdictOnMeanings(await resolver.follow([alias]));
        if (verdict === 'no') continue;
        aliases.add(alias);
        reading.hasOtherNames = true;
        local.add(alias.name);
        if (alias.name === 'default') {
          const mentions = language.mentionsOf?.(facts.path, reading.snapshot) ?? [];
          judge.defaultOf.add(mentions[0] ?? '');
          for (const mention of mentions) await search(mention);
        } else if (isMember(alias) || (canBeImported(alias) && verdict === 'sure')) {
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
  }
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

/** Spares following every import of a file. */
function mayRename({ value }: Declaration, judge: Judge, local: Set<string>): boolean {
  if (value?.kind === 'use' && value.name !== 'default')
    return judge.names.has(value.name) || local.has(value.name);
  if (value?.kind === 'declaration') return judge.names.has(value.declaration.name);
  return judge.defaultOf.size > 0;
}

function canBeImported({ kind, scope }: Declaration): boolean {
  return kind === 'export' || (!scope.isLocal && Boolean(languageOf(scope).reexportsImports));
}
