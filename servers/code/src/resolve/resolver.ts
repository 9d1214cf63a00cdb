import { languageOf, type Reading } from '../project/reading.ts';
import { type Declaration, type Expression, hasMembers, isImport } from '../syntax/facts.ts';
import { Classes } from './classes.ts';
import {
  declarationsIn,
  declared,
  type Evaluator,
  gather,
  type Meaning,
  OBJECT,
  UNKNOWN,
} from './meaning.ts';
import { Modules } from './modules.ts';
import { Names } from './names.ts';

/** Works out what expressions stand for, from scopes, imports and written types. It never guesses. */
export class Resolver implements Evaluator {
  readonly classes: Classes;
  readonly #modules: Modules;
  readonly #names: Names;
  readonly #meanings = new Map<Expression, Meaning[]>();
  /** What is being worked out. To meet it again is a cycle. */
  readonly #open = new Set<Expression | Declaration>();

  constructor(reading: Reading) {
    this.classes = new Classes(reading, this);
    this.#modules = new Modules(reading, this);
    this.#names = new Names(this, this.classes, this.#modules);
  }

  async meaningsOf(expression: Expression): Promise<Meaning[]> {
    let meanings = this.#meanings.get(expression);
    if (!meanings) {
      if (this.#open.has(expression)) return [];
      meanings = await this.#inside(expression, () => this.#evaluate(expression));
      this.#meanings.set(expression, meanings);
    }
    return meanings;
  }

  async typesOf(expression: Expression): Promise<Meaning[]> {
    const types = await gather(await this.meaningsOf(expression), (one) =>
      this.typesOfMeaning(one),
    );
    return types.length > 0 || expression.kind === 'nothing' ? types : [UNKNOWN];
  }

  follow(declarations: Declaration[]): Promise<Meaning[]> {
    return gather(declarations, async (one) =>
      isImport(one) && one.value ? this.#imported(one.value, one.wraps) : [declared(one)],
    );
  }

  /** Unless a wrapper says what it returns, that may be what it was given. */
  async #imported(value: Expression, wraps: Expression[] = []): Promise<Meaning[]> {
    const meanings = await this.meaningsOf(value);
    if (wraps.length === 0 || (value.kind === 'call' && declarationsIn(meanings).length > 0))
      return meanings;
    const wrapped = declarationsIn(await gather(wraps, (one) => this.meaningsOf(one)));
    return [...meanings, ...wrapped.map(declared), UNKNOWN];
  }

  async #inside(key: Expression | Declaration, work: () => Promise<Meaning[]>): Promise<Meaning[]> {
    if (this.#open.has(key)) return [UNKNOWN];
    this.#open.add(key);
    // Awaiting first keeps a long chain of aliases off the stack.
    const meanings = await Promise.resolve().then(work);
    this.#open.delete(key);
    return meanings;
  }

  async #evaluate(expression: Expression): Promise<Meaning[]> {
    switch (expression.kind) {
      case 'use':
        return this.#names.meaningsOf(expression);
      case 'default':
        return gather(await this.meaningsOf(expression.of), (source) =>
          this.#modules.defaultOf(source),
        );
      case 'new':
        return (await this.typesOf(expression.of)).map((type) =>
          type.kind === 'outside' ? OBJECT : type,
        );
      case 'call':
        return gather(await this.meaningsOf(expression.of), (callee) => this.#resultOf(callee));
      case 'source':
        return this.#modules.at(expression.specifier, expression.scope);
      case 'self':
        return this.classes.selfIn(expression.scope);
      case 'super':
        return gather(declarationsIn(await this.classes.selfIn(expression.scope)), async (type) =>
          (await this.classes.basesOf(type)).slice(0, 1),
        );
      case 'declaration':
        return [declared(expression.declaration)];
      case 'builtin':
        return [OBJECT];
      case 'nothing':
        return [];
      default:
        return [UNKNOWN];
    }
  }

  async typesOfMeaning(meaning: Meaning): Promise<Meaning[]> {
    if (meaning.kind === 'unknown') return [meaning.isBuiltin ? { kind: 'outside' } : meaning];
    if (meaning.kind !== 'declared') return [meaning];
    const { declaration } = meaning;
    const { kind, typed, value, scope, qualified } = declaration;
    if (kind === 'namespace' && languageOf(scope).sharing === 'namespaces')
      return [{ kind, name: qualified }];
    if (kind !== 'variable' && kind !== 'parameter' && kind !== 'type') return [meaning];
    return this.#inside(declaration, async () => {
      if (typed) return this.#written(typed);
      if (!value) return [UNKNOWN];
      return kind === 'type' ? this.#written(value) : this.typesOf(value);
    });
  }

  /** A library's type may be an interface that the project implements, or wrap one of its types. */
  async #written(type: Expression): Promise<Meaning[]> {
    const types = await this.typesOf(type);
    return type.kind === 'builtin'
      ? types
      : types.map((one) => {
          if (one.kind === 'declared') return { ...one, isWritten: true };
          return one.kind === 'outside' ? UNKNOWN : one;
        });
  }

  async #resultOf(callee: Meaning): Promise<Meaning[]> {
    if (callee.kind !== 'declared') return [UNKNOWN];
    const { declaration } = callee;
    const { kind, typed, value } = declaration;
    if (hasMembers(declaration)) return [callee];
    if (value?.kind === 'self') return this.meaningsOf(value);
    return kind === 'function' && typed
      ? this.#inside(declaration, () => this.#written(typed))
      : [UNKNOWN];
  }
}
