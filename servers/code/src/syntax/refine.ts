import type { Captures } from './captures.ts';
import { type Expressions, UNKNOWN } from './expressions.ts';
import type { Expression, Facts, Use } from './facts.ts';

const MARKS = [
  ['short', { isShort: true }],
  ['guess', { isGuess: true }],
  ['macro', { isMacro: true }],
  ['token', { isToken: true }],
  ['typename', { isTypeName: true }],
  ['case', { isCase: true }],
  ['external', { role: 'import' }],
  // In `cls()`, what is called is the class and not the parameter.
  ['nameless', { role: 'other' }],
] as const;

/** Adds to a file's uses what the text around them says. */
export function refineUses(facts: Facts, captures: Captures, expressions: Expressions): void {
  for (const [mark, says] of MARKS) {
    for (const { id } of captures.marked(mark)) {
      const known = expressions.known.get(id);
      if (known?.kind === 'use') Object.assign(known, says);
    }
  }

  for (const { id } of captures.marked('shorthand')) {
    const known = expressions.known.get(id);
    if (known?.kind === 'use') facts.uses.push({ ...known, role: 'key', receiver: UNKNOWN });
  }

  const tested = new Map<string, Expression[]>();
  const keyOf = ({ holder, name }: Use): string => `${holder?.start} ${name}`;
  for (const { subject, type } of captures.tests) {
    const use = expressions.of(subject);
    if (use.kind !== 'use') continue;
    const types = tested.get(keyOf(use)) ?? [];
    tested.set(keyOf(use), types);
    types.push(expressions.of(type));
  }
  for (const use of tested.size > 0 ? facts.uses : []) {
    const types = use.receiver?.kind === 'use' && tested.get(keyOf(use.receiver));
    if (types) use.tested = types;
  }
}
