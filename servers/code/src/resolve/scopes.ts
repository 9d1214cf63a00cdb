import type { Language } from '../languages/language.ts';
import { languageOf } from '../project/reading.ts';
import {
  type Declaration,
  hasMembers,
  isValue,
  qualify,
  type Scope,
  SEPARATOR,
  type Use,
} from '../syntax/facts.ts';
import { fits, isNamedAfterType } from './fit.ts';
import type { Meaning } from './meaning.ts';

/** The declarations in one scope that a bare name can mean. */
export function visibleIn(scope: Scope, use: Use, language: Language): Declaration[] {
  const named = scope.names?.get(use.name);
  if (!named) return [];
  const isClass = scope.of !== undefined && hasMembers(scope.of);
  // A class's members need a receiver, except in the class's own body in Python.
  const seesMembers = language.runsClassBodies && (use.scope === scope || isInHeading(use, scope));
  // As with `struct timer` and `timer()`. The namespace has both, also from other files.
  const mayMeanFunction =
    language.keepsTypesApart &&
    !(use.isType || scope.isLocal || isClass) &&
    (use.role === 'call' || named.some(({ kind }) => kind === 'function'));
  const visible = named.filter((one) => {
    if (one.kind === 'class' && mayMeanFunction) return false;
    if (one.kind === 'export' || (one.kind === 'alias' && isWithin(use, one))) return false;
    if (one.unseenIn?.some(([start, end]) => use.start >= start && use.start < end)) return false;
    if (!fits(one, use) || (isValue(one) && use.isMacro)) return false;
    // Until it is assigned, a name is a call.
    if (isValue(one) && scope.isLocal && language.callsWithoutBrackets && use.start < one.start)
      return false;
    if (isValue(one) && language.callsSkipVariables && use.role === 'call') return false;
    // Members, overloads and prototypes may be spread over other files.
    if (language.sharing === 'namespaces' && one.kind === 'function' && !scope.isLocal)
      return false;
    if (isClass && !language.hasImplicitThis) {
      return one.kind === 'parameter' || (seesMembers && use.start >= one.end);
    }
    const isOrdered =
      one.kind === 'parameter' || (isValue(one) && scope.isLocal && !language.hoists);
    return !isOrdered || use.start >= one.end;
  });
  const isShadowing = scope.isLocal && !language.hoists;
  if (isShadowing) return visible.slice(-1);
  // Nothing holds a variable to its written type once it is given another value.
  const assigned = scope.isLocal
    ? visible.filter((one) => isValue(one) && one.end <= use.start)
    : [];
  return [...new Set([...preferred(visible, use), ...assigned])];
}

/** In `use log::log`, the first `log` is not the one being imported. */
const isWithin = (use: Use, { start, end }: Declaration): boolean =>
  use.start >= start && use.start < end;

const isInHeading = ({ scope, start }: Use, outer: Scope): boolean =>
  scope.parent === outer && start < (scope.of?.bodyStart ?? 0);

/** Of a field and a method of one name, the one that fits the use. A written type beats the rest. */
export function preferred(named: Declaration[], use: Use): Declaration[] {
  const { role } = use;
  const declarations = onItsSide(
    named.filter((one) => fits(one, use)),
    use,
  );
  const functions = declarations.filter(({ kind }) => kind === 'function');
  if (role === 'call' && functions.length > 0)
    return declarations.filter((one) => one.kind === 'function' || mayReplaceFunction(one));
  const values = declarations.filter(isValue);
  if (values.length === 0) return declarations;
  const typed = values.filter((one) => one.typed);
  const { callsSkipVariables, keepsTypesApart } = languageOf(use.scope);
  if (keepsTypesApart && values.some(isNamedAfterType) && role === 'other')
    return use.isType ? declarations : values;
  // An import takes both.
  const isApart = callsSkipVariables && role !== 'import';
  const others = declarations.filter(
    (one) => !isValue(one) && !(isApart && functions.includes(one)),
  );
  return [...others, ...(typed.length > 0 ? typed : values)];
}

/** Where a name is bound as the code runs, an import or a value may take a function's place. */
function mayReplaceFunction(one: Declaration): boolean {
  const isBinding = isValue(one) || one.kind === 'alias' || one.kind === 'class';
  return isBinding && !one.owner && languageOf(one.scope).sharing === 'files';
}

/** Of a class's method and its objects' method of one name, the one that the receiver shows. */
function onItsSide(named: Declaration[], { receiver, holder }: Use): Declaration[] {
  const owner = named.find(({ isStatic }) => isStatic)?.holder;
  if (!owner) return named;
  let wantsStatic: boolean;
  if (!receiver || receiver.kind === 'self' || receiver.kind === 'super')
    wantsStatic = holder?.kind !== 'function' || Boolean(holder.isStatic);
  else if (receiver.kind === 'new') wantsStatic = false;
  else if (receiver.kind === 'use' && receiver.name === owner.name) wantsStatic = true;
  else return named;
  const fitting = named.filter(({ isStatic = false }) => isStatic === wantsStatic);
  return fitting.length > 0 ? fitting : named;
}

/** The namespace of a scope, then each that holds it. */
export function namespacesAround({ namespace }: Scope): Meaning[] {
  const parts = namespace.split(SEPARATOR).filter(Boolean);
  return [...parts, ''].map((_, dropped) => ({
    kind: 'namespace',
    name: qualify(...parts.slice(0, parts.length - dropped)),
  }));
}
