import { languageOf } from '../project/reading.ts';
import { type Declaration, isMember, isValue, type Use } from '../syntax/facts.ts';

/** Whether a use can mean this kind of thing. What it cannot mean hides nothing from it. */
export function fits(one: Declaration, use: Use): boolean {
  const { kind, typed } = one;
  // A parameter with no type may be a type's parameter.
  if (use.isTypeName)
    return kind === 'parameter' ? !typed : kind !== 'variable' && kind !== 'function';
  const { callsSkipVariables, callsSkipFields, callsWithoutBrackets } = languageOf(use.scope);
  // An enum's variant has no type, and can be called.
  if (callsSkipFields) return !(use.role === 'call' && isValue(one) && isMember(one) && typed);
  if (!callsSkipVariables || callsWithoutBrackets || use.isGuess) return true;
  if (use.role === 'call') return !isValue(one);
  return use.role !== 'other' || kind !== 'function' || Boolean(one.isAlsoField);
}

/** As in `Color Color` or `struct config config`. */
export function isNamedAfterType({ name, typed }: Declaration): boolean {
  return typed?.kind === 'use' && typed.name === name;
}
