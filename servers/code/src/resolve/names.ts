import type { Language } from '../languages/language.ts';
import { languageOf } from '../project/reading.ts';
import {
  type Declaration,
  type Expression,
  hasMembers,
  qualify,
  type Scope,
  type Use,
} from '../syntax/facts.ts';
import type { Classes } from './classes.ts';
import { fits } from './fit.ts';
import {
  declarationsIn,
  type Evaluator,
  gather,
  MAX_OUTSIDE_DEPTH,
  type Meaning,
  UNKNOWN,
} from './meaning.ts';
import type { Modules } from './modules.ts';
import { namespacesAround, preferred, visibleIn } from './scopes.ts';

/** Looks a name up: in what stands before its dot, or else in the scopes around it. */
export class Names {
  readonly #evaluator: Evaluator;
  readonly #classes: Classes;
  readonly #modules: Modules;

  constructor(evaluator: Evaluator, classes: Classes, modules: Modules) {
    this.#evaluator = evaluator;
    this.#classes = classes;
    this.#modules = modules;
  }

  async meaningsOf(use: Use): Promise<Meaning[]> {
    if (use.means) return this.#evaluator.typesOf(use.means);
    if (use.isCase) return [...(await this.#lookUp(use)), ...(await this.#modules.constants(use))];
    if (!use.isShort) return this.#asWritten(use);
    const long = await this.#asWritten({ ...use, name: use.name + languageOf(use.scope).suffix });
    const isSettled = !use.isGuess && long.every(({ kind }) => kind === 'declared');
    if (isSettled) return long;
    const short = await this.#asWritten(use);
    return declarationsIn(long).length > 0 ? [...long, ...short] : short;
  }

  #asWritten(use: Use): Promise<Meaning[]> {
    return use.receiver ? this.#member(use, use.receiver) : this.#lookUp(use);
  }

  async #member(use: Use, receiver: Expression): Promise<Meaning[]> {
    const language = languageOf(use.scope);
    const lost: Meaning = { kind: 'unknown', name: use.name };
    const found = await gather(await this.#evaluator.typesOf(receiver), async (type) => {
      const members = await this.#memberOf(type, use, language);
      if (members.length > 0)
        return (await this.#mayForward(type, use)) ? [...members, lost] : members;
      // The default export of a module that was not found goes by the module's name.
      if (use.name === 'default' && type.kind === 'unknown') return [type];
      const siblings =
        type.kind === 'unknown' && receiver.kind === 'self' ? siblingsOf(use, receiver.scope) : [];
      if (siblings.length > 0) return this.#evaluator.follow(siblings);
      return [type.kind === 'namespace' ? { ...type, name: qualify(type.name, use.name) } : lost];
    });
    const narrowed = await gather(use.tested ?? [], async (type) =>
      gather(await this.#evaluator.typesOf(type), async (one) =>
        one.kind === 'declared' ? this.#memberOf(one, use, language) : [],
      ),
    );
    return [...(found.length > 0 ? found : [lost]), ...narrowed];
  }

  /** A class may hand `->` on to another object. */
  async #mayForward(type: Meaning, { isAfterArrow, receiver, scope }: Use): Promise<boolean> {
    const { arrowName } = languageOf(scope);
    if (!arrowName || !isAfterArrow || receiver?.kind === 'self' || type.kind !== 'declared')
      return false;
    return (await this.#classes.membersOf(type.declaration, arrowName)).length > 0;
  }

  async #memberOf(type: Meaning, use: Use, language: Language): Promise<Meaning[]> {
    const { name } = use;
    if (type.kind === 'outside') {
      const depth = (type.depth ?? 0) + 1;
      return depth > MAX_OUTSIDE_DEPTH ? [] : [{ ...type, depth }];
    }
    if (type.kind === 'declared') {
      if (name === 'prototype') return [type];
      const { declaration } = type;
      const members = await this.#classes.membersOf(declaration, name, use);
      if (members.length > 0) return this.#evaluator.follow(preferred(members, use));
      // What is assigned to `module.exports` has the file's other exports as members.
      const { assignedExports } = declaration.scope.facts;
      const whole = await this.#evaluator.follow(
        assignedExports.filter((one) => one.name === 'default'),
      );
      const isWhole = declarationsIn(whole).includes(declaration);
      return isWhole
        ? this.#evaluator.follow(assignedExports.filter((one) => one.name === name))
        : [];
    }
    if (type.kind === 'namespace') {
      const offered = await this.#modules.inNamespace(type.name, use);
      return this.#evaluator.follow(preferred(offered, use));
    }
    if (type.kind !== 'file') return [];
    const exported = await this.#modules.inFile(type.path, name);
    if (exported.length > 0 || !language.needsExport) return exported;
    const whole = await gather(await this.#modules.defaultOf(type), (one) =>
      this.#evaluator.typesOfMeaning(one),
    );
    return gather(whole, async (one) =>
      one.kind === 'declared' ? this.#memberOf(one, use, language) : [],
    );
  }

  /** A name with nothing before it: the scopes from the inside out, then the other files. */
  async #lookUp(use: Use): Promise<Meaning[]> {
    const language = languageOf(use.scope);
    const sources: Expression[] = [];
    const passed: Declaration[] = [];
    for (let scope: Scope | undefined = use.scope; scope; scope = scope.parent) {
      const found = await this.#inScope(scope, use, language);
      const type = scope.of && hasMembers(scope.of) ? scope.of : undefined;
      if (found.length > 0) {
        const rivals = await this.#modules.rivalsIn(scope, use.name);
        if (rivals.length > 0) return [...found, ...rivals];
        if (declarationsIn(found).some(({ isConditional }) => isConditional))
          return [...found, ...(await this.#fieldsAround(scope, use, language))];
        // An inner class may inherit the method from a library.
        for (const inner of type && use.role === 'call' && language.hasImplicitThis ? passed : [])
          if (await this.#classes.isOpen(inner)) return [...found, UNKNOWN];
        return found;
      }
      if (type) passed.push(type);
      sources.push(...(scope.wildcards ?? []).filter((source) => !isNotYet(source, use)));
    }
    const [own, ...outer] = language.sharing === 'namespaces' ? namespacesAround(use.scope) : [];
    const inOwn = own ? await this.#memberOf(own, use, language) : [];
    if (inOwn.length > 0) return inOwn;
    const imported = language.needsExport
      ? []
      : await gather(sources, (one) => this.#evaluator.typesOf(one));
    const offered: Meaning[] = [];
    for (const place of [...imported.filter(({ kind }) => kind !== 'outside'), ...outer]) {
      const found = await this.#memberOf(place, use, language);
      if (found.every(({ kind }) => kind === 'unknown')) continue;
      if (!language.wildcardsRebind) return found;
      // Of several files that are imported whole, any may be the one in force.
      offered.push(...found);
    }
    if (offered.length > 0) return offered;
    const isBuiltin = language.isBuiltin?.(use.name) ?? false;
    const { name } = use;
    return [own && !isBuiltin ? { kind: 'namespace', name } : { kind: 'unknown', name, isBuiltin }];
  }

  /** What a name means where the local variable of that name is not in force. */
  async #fieldsAround(inner: Scope, use: Use, language: Language): Promise<Meaning[]> {
    for (let scope = inner.parent; scope; scope = scope.parent) {
      const found =
        scope.of && hasMembers(scope.of) ? await this.#inScope(scope, use, language) : [];
      if (found.length > 0) return found;
    }
    return [];
  }

  async #inScope(scope: Scope, use: Use, language: Language): Promise<Meaning[]> {
    const { of } = scope;
    const isInClass = of && (hasMembers(of) || (of.kind === 'function' && of.owner));
    const own = (await this.#evaluator.follow(visibleIn(scope, use, language))).filter(
      (one) => one.kind !== 'declared' || fits(one.declaration, use),
    );
    if (own.length > 0 || !isInClass || !language.hasImplicitThis || isInHeading(use, of))
      return own;
    const types = (await this.#classes.selfIn(scope)).filter(({ kind }) => kind !== 'outside');
    return gather(types, (type) => this.#memberOf(type, use, language));
  }
}

/** In `app.get = function () { this.set() }`, what the file assigns to `app.set`. */
function siblingsOf({ name }: Use, start: Scope): Declaration[] {
  let scope: Scope | undefined = start;
  while (scope && scope.kind !== 'detached' && !scope.of) scope = scope.parent;
  const method = scope?.kind === 'detached' ? scope.parent?.of : undefined;
  if (!method?.owner) return [];
  const title = method.title.slice(0, -method.name.length) + name;
  return start.facts.declarations.filter(
    (one) => one.owner && one.scope === method.scope && one.title === title,
  );
}

/** The first name of a wildcard import is not looked for in that import, or in a later one. */
function isNotYet(source: Expression, use: Use): boolean {
  return source.kind === 'use' && source.start >= use.start;
}

/** The names in `class A extends B` or `void A::f()` are not looked up in `A`. */
function isInHeading(use: Use, of: Declaration): boolean {
  return of.kind === 'function' ? use === of.owner : use.start < (of.bodyStart ?? of.start);
}
