import { languageOf, type Reading } from '../project/reading.ts';
import { declared } from '../resolve/meaning.ts';
import type { Resolver } from '../resolve/resolver.ts';
import { Judge } from '../resolve/verdict.ts';
import { type Declaration, isDefinition, partsOf } from '../syntax/facts.ts';
import { placeOf } from './excerpts.ts';

/**
 * Records, for the closing remark, what a rename must change besides the uses: prototypes,
 * overloads, overrides, constructors and destructors. `shown` are in the answer already.
 */
export async function noteRedeclarations(
  target: Declaration,
  shown: Set<Declaration>,
  reading: Reading,
  resolver: Resolver,
): Promise<void> {
  const judge = new Judge(target, resolver, reading.snapshot);
  for (const { declarations, top } of await reading.search(target.name)) {
    if (languageOf(top) !== languageOf(target.scope)) continue;
    for (const one of declarations) {
      if (one.name !== target.name && one.name !== `~${target.name}`) continue;
      // An assignment is listed as a use.
      if (shown.has(one) || !isDefinition(one) || (one.kind === 'variable' && one.owner)) continue;
      const isTied =
        isNamedAfter(one, target) || (await judge.verdictOnMeanings([declared(one)])) !== 'no';
      if (isTied) reading.addLead('A rename may also change a declaration', placeOf(one, reading));
    }
  }
}

function isNamedAfter({ isUnbound, name, qualified }: Declaration, type: Declaration): boolean {
  const isSpecial = isUnbound || name.startsWith('~');
  return Boolean(isSpecial) && type.kind === 'class' && partsOf(qualified).at(-2) === type.name;
}
