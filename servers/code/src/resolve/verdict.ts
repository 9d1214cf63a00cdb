import type { Layout } from '../languages/language.ts';
import { languageOf } from '../project/reading.ts';
import { type Declaration, isMember, SEPARATOR, type Use } from '../syntax/facts.ts';
import { areApart, isInStub, isSame } from './classes.ts';
import { isNamedAfterType } from './fit.ts';
import { declarationsIn, type Meaning } from './meaning.ts';
import type { Resolver } from './resolver.ts';

/** `no` needs proof that the use means something else. */
export type Verdict = 'sure' | 'unsure' | 'no';

const MAX_ALIASES = 8;

/** Decides whether a use is one of a definition. */
export class Judge {
  /** The names under which other files may know the definition. */
  readonly names: Set<string>;
  /** The paths of the files whose default export it is. */
  readonly defaultOf = new Set<string>();
  readonly #target: Declaration;
  readonly #resolver: Resolver;
  readonly #layout: Layout;

  constructor(target: Declaration, resolver: Resolver, layout: Layout) {
    this.#layout = layout;
    this.#target = target;
    this.#resolver = resolver;
    // Every module may have a `default`, so that name alone says nothing.
    this.names = new Set(target.name === 'default' && !isMember(target) ? [] : [target.name]);
  }

  async verdictOn(use: Use, depth = 0): Promise<Verdict> {
    const target = this.#target;
    if (use.role === 'key') {
      const mayBe = isMember(target) || languageOf(use.scope).keysMayName?.includes(target.kind);
      return mayBe ? 'unsure' : 'no';
    }
    const meanings = await this.#resolver.meaningsOf(use);
    const verdict = await this.verdictOnMeanings(
      meanings.length > 0 ? meanings : [{ kind: 'unknown' }],
      use,
      depth,
    );
    if (verdict === 'no') return (await this.#fitsWrittenType(use)) ? 'unsure' : 'no';
    return use.isGuess || mayBeItsType(target, use) ? 'unsure' : verdict;
  }

  /** Where types go by shape, the target's class may be passed for the one that is written. */
  async #fitsWrittenType({ receiver, scope }: Use): Promise<boolean> {
    if (!receiver || !languageOf(scope).typesByShape) return false;
    const { classes } = this.#resolver;
    for (const type of await this.#resolver.typesOf(receiver)) {
      if (type.kind !== 'declared' || !type.isWritten || type.declaration.kind !== 'class')
        continue;
      for (const ours of declarationsIn(await classes.ownersOf(this.#target)))
        if (await classes.hasShapeOf(ours, type.declaration)) return true;
    }
    return false;
  }

  async verdictOnMeanings(meanings: Meaning[], use?: Use, depth = 0): Promise<Verdict> {
    const isTarget = (meaning: Meaning): boolean =>
      meaning.kind === 'declared' && isSame(meaning.declaration, this.#target);
    if (meanings.some(isTarget)) return meanings.every(isTarget) ? 'sure' : 'unsure';
    for (const meaning of meanings) if (await this.#mayBe(meaning, use, depth)) return 'unsure';
    return 'no';
  }

  async #mayBe(meaning: Meaning, use: Use | undefined, depth: number): Promise<boolean> {
    const target = this.#target;
    if (meaning.kind === 'file') return false;
    if (meaning.kind === 'declared') {
      const other = meaning.declaration;
      return (use && hidesType(other, target, use)) || this.#mayLeadTo(other, depth);
    }
    if (meaning.kind === 'outside') {
      // The project may have added the member to a library's class.
      const owners = use?.receiver ? await this.#resolver.classes.ownersOf(target) : [];
      return owners.some(({ kind }) => kind !== 'declared');
    }
    if (use?.means?.kind === 'super' && !meaning.name) return true;
    const lostAt = meaning.name?.split(SEPARATOR).at(-1) ?? '';
    if (meaning.kind === 'unknown' && meaning.specifier && this.defaultOf.size > 0) {
      const { mayReach } = languageOf(target.scope);
      for (const path of this.defaultOf)
        if (mayReach?.(meaning.specifier, path, this.#layout)) return true;
      if (use?.name === 'default') return false;
    }
    if (!use?.isShort && !this.names.has(lostAt) && !this.names.has(use?.name ?? '')) return false;
    if (!use || use.receiver || use.isToken || !isMember(target) || target.kind !== 'function')
      return true;
    // A bare name reaches a method only through `this`, an import or a global object.
    const isUnbound = meaning.kind !== 'unknown' || meaning.isBuiltin !== undefined;
    return (
      !isUnbound ||
      Boolean(languageOf(use.scope).hasImplicitThis || target.owner || use.scope.facts.errorLine)
    );
  }

  /** Whether to call `other` can be to call the target. */
  async #mayLeadTo(other: Declaration, depth: number): Promise<boolean> {
    const target = this.#target;
    const mayReceive = target.isInjected && other.kind === 'parameter';
    if ((other.isDoubtful || mayReceive) && other.name === target.name) return true;
    // A stub, or a prototype inside a function, describes something that is defined elsewhere.
    if (isInStub(other) && other.title === target.title && !isInStub(target)) return true;
    const isPrototype = other.kind === 'function' && other.bodyStart === undefined;
    if (isPrototype && other.scope.isLocal && !isMember(other) && !isMember(target)) {
      if (languageOf(other.scope).sharing === 'namespaces') return true;
    }
    const { value } = other;
    const isCopy = other.kind === 'variable' && value?.kind === 'use' && depth < MAX_ALIASES;
    if (isCopy && (await this.verdictOn(value, depth + 1)) !== 'no') return true;
    if (other.name !== target.name || !isMember(other) || areApart(other, target)) return false;

    const { classes } = this.#resolver;
    const theirs = declarationsIn(await classes.ownersOf(other));
    // Anything of the right shape can stand behind an interface, also a whole module.
    const isShape = ({ kind }: Declaration): boolean => kind === 'interface' || kind === 'object';
    const isPromise = other.bodyStart === undefined && theirs.some(isShape);
    if (isPromise) return isMember(target) || languageOf(target.scope).sharing === 'files';
    if (!isMember(target)) return false;
    const ours = declarationsIn(await classes.ownersOf(target));
    if (ours.length === 0 || theirs.length === 0) return true;
    const isLiteral = ({ kind }: Declaration): boolean => kind === 'object';
    if (target.bodyStart === undefined && ours.some(isShape)) return true;
    if (ours.some(isLiteral) && !theirs.some(isLiteral)) return true;

    // An override, what it overrides, or another override of that.
    for (const mine of ours) {
      for (const ancestor of await classes.lineageOf(mine)) {
        if ((await classes.ownMembersOf(ancestor, target.name)).length === 0) continue;
        for (const type of theirs) {
          if ((await classes.lineageOf(type)).some((one) => isSame(one, ancestor))) return true;
        }
      }
    }
    return false;
  }
}

/** A value does not hide a type of its name, as in `node *node` or `Color Color`. */
function hidesType(value: Declaration, target: Declaration, use: Use): boolean {
  const { kind, name, typed } = value;
  if (name !== target.name || !['class', 'interface', 'type'].includes(target.kind)) return false;
  // A parameter with no type may be a type's parameter.
  if (kind !== 'variable' && !(kind === 'parameter' && typed)) return false;
  return Boolean(use.isType) || (isMember(value) && isNamedAfterType(value) && !use.receiver);
}

/** With a property `Color Color`, the `Color` in `Color.Red` may be either. */
function mayBeItsType(target: Declaration, use: Use): boolean {
  if (use.receiver || target.kind !== 'variable' || !isMember(target)) return false;
  return isNamedAfterType(target) && use.scope.facts.uses.some(({ receiver }) => receiver === use);
}
