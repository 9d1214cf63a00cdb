// Members that a tool makes from a written one, as Lombok makes `getName` from `name`.
import { LANGUAGES } from '../languages/index.ts';
import { languageOf, type Reading } from '../project/reading.ts';
import { type Declaration, isMember, pathOf, type Use } from '../syntax/facts.ts';
import type { Meaning } from './meaning.ts';
import type { Resolver } from './resolver.ts';

function namesMadeFrom(written: Declaration, reading: Reading): string[] {
  const { generator } = languageOf(written.scope);
  if (!generator || !isMember(written)) return [];
  return generator.sign.test(reading.textOf(pathOf(written))) ? generator.namesFrom(written) : [];
}

/** Something else with that name. An interface's method may be the generated one. */
const isAnother = (meaning: Meaning): boolean =>
  meaning.kind === 'declared' &&
  (meaning.declaration.kind !== 'function' || meaning.declaration.bodyStart !== undefined);

/** The uses that may be of a member that is made from the target. */
export async function usesOfGeneratedNames(
  target: Declaration,
  reading: Reading,
  resolver: Resolver,
): Promise<Use[]> {
  const found: Use[] = [];
  for (const name of namesMadeFrom(target, reading)) {
    reading.hasOtherNames = true;
    for (const { top, uses } of await reading.search(name)) {
      if (languageOf(top) !== languageOf(target.scope)) continue;
      for (const use of uses.filter((one) => one.name === name))
        if (!(await resolver.meaningsOf(use)).every(isAnother)) found.push(use);
    }
  }
  return found;
}

/** The written members from which a tool may make one of this name. */
export async function originsOf(name: string, reading: Reading): Promise<Declaration[]> {
  const { snapshot } = reading;
  const origins: Declaration[] = [];
  for (const { generator } of LANGUAGES) {
    if (!generator) continue;
    const signed = snapshot.once(`generator ${generator.sign}`, () =>
      [...snapshot.walk.files.values()].filter(
        (file) => file.dialect?.language.generator === generator && generator.sign.test(file.text),
      ),
    );
    const words = generator.originsOf(name).map((word) => Buffer.from(word));
    const files = signed.filter((file) => words.some((word) => file.has(word)));
    for (const { declarations } of await reading.cover(files))
      origins.push(...declarations.filter((one) => namesMadeFrom(one, reading).includes(name)));
  }
  return origins;
}
