import type { CapturedDeclaration, Captures } from './captures.ts';
import type { Damage } from './damage.ts';
import { declare } from './declare.ts';
import { Expressions, UNKNOWN } from './expressions.ts';
import { type Declaration, type Facts, isImport, partsOf, qualify } from './facts.ts';
import { refineUses } from './refine.ts';
import { Sweep } from './sweep.ts';
import { Uses } from './uses.ts';
import { noteWrapped } from './wrapped.ts';

export type Source = Pick<Facts, 'path' | 'namespace'> & { text: string };

/** Sorts one file's captures into scopes, declarations and uses. */
export class Extraction {
  readonly facts: Facts;
  readonly #captures: Captures;
  readonly #damage: Damage;
  readonly #expressions: Expressions;
  readonly #sweep = new Sweep();
  readonly #uses: Uses;
  readonly #declared = new Map<CapturedDeclaration, Declaration>();
  #marked: { visibility?: Declaration['visibility']; end: number } = { end: 0 };
  /** The patterns that are open. */
  #bindings: Captures['bindings'] = [];

  constructor({ path, text, namespace }: Source, captures: Captures, damage: Damage) {
    this.#damage = damage;
    const errorLine = damage.firstLine;
    this.#captures = captures;
    this.#expressions = new Expressions(captures);
    const facts = {
      path,
      namespace,
      errorLine,
      declarations: [],
      uses: [],
      assignedExports: [],
      generators: captures.generators(),
    } as unknown as Facts;
    facts.top = {
      facts,
      parent: undefined,
      of: undefined,
      kind: 'block',
      isLocal: false,
      namespace: qualify(namespace, ...partsOf(captures.marked('package')[0]?.text ?? '')),
    };
    this.facts = facts;
    this.#uses = new Uses(text, captures, this.#expressions, this.#sweep);

    // Of steps with one span, the one added first is the outer.
    this.#addScopes();
    this.#addDeclarations();
    this.#addLeaves();
    this.#uses.addAll(damage.unread);
    this.#sweep.run({ scope: facts.top, holder: undefined });
    for (const use of this.#expressions.callees()) use.role = 'call';
    this.#linkDeclarations();
    refineUses(facts, captures, this.#expressions);
  }

  #addScopes(): void {
    for (const visibility of ['exported', 'private'] as const) {
      for (const node of this.#captures.marked(visibility)) {
        this.#sweep.add(node, () => {
          this.#marked = { visibility, end: node.endIndex };
        });
      }
    }
    for (const { node, kind } of this.#captures.scopes) {
      this.#sweep.add(node, ({ scope: parent, holder }) => {
        const { facts, namespace } = parent;
        return { holder, scope: { facts, parent, of: undefined, kind, isLocal: true, namespace } };
      });
    }
  }

  #addDeclarations(): void {
    for (const binding of this.#captures.bindings) {
      this.#sweep.add(binding.pattern, () => void this.#bindings.push(binding));
    }
    const statics = new Set(this.#captures.marked('static').map(({ id }) => id));
    for (const captured of this.#captures.declarations.values()) {
      this.#sweep.add(captured.node, (place) => {
        const [declaration, inside] = declare(captured, place);
        const { visibility, end } = this.#marked;
        if (visibility && declaration.start < end) declaration.visibility = visibility;
        if (captured.name && statics.has(captured.name.id)) declaration.isStatic = true;
        this.#bindings = this.#bindings.filter(
          ({ pattern }) => declaration.start < pattern.endIndex,
        );
        if (this.#bindings.length > 0) {
          declaration.unseenIn = this.#bindings.map(({ pattern, unseenIn }) => [
            Math.max(pattern.endIndex, unseenIn.startIndex),
            unseenIn.endIndex,
          ]);
        }
        if (declaration.bodyStart === undefined && this.#damage.nearby.has(captured.node.id)) {
          declaration.isDoubtful = true;
          // It may be a call that was misread.
          if (captured.name && declaration.kind === 'function') {
            const { name, line } = declaration;
            this.#uses.add(name, captured.name.startIndex, line - 1, place).receiver = UNKNOWN;
          }
        }
        this.#declared.set(captured, declaration);
        if (declaration.body) {
          this.#expressions.known.set(captured.node.id, { kind: 'declaration', declaration });
        }
        return inside;
      });
    }
  }

  #addLeaves(): void {
    for (const [id, form] of this.#captures.forms) {
      if ('of' in form) continue;
      const { kind, node } = form;
      if (kind === 'builtin' || kind === 'nothing') {
        this.#expressions.known.set(id, { kind });
        continue;
      }
      this.#sweep.add(node, ({ scope }) => {
        if (kind !== 'source') return void this.#expressions.known.set(id, { kind, scope });
        this.#uses.sourceEnd = node.endIndex;
        const specifier = node.text.replace(/^["'`]|["'`]$/g, '');
        return void this.#expressions.known.set(id, { kind, specifier, scope });
      });
    }
    for (const node of this.#captures.marked('wildcard')) {
      this.#sweep.add(node, ({ scope }) => {
        this.#sweep.afterwards(() => {
          scope.lastWildcardStart = node.startIndex;
          scope.wildcards ??= [];
          scope.wildcards.push(this.#expressions.of(node));
        });
      });
    }
  }

  #linkDeclarations(): void {
    const expressions = this.#expressions;
    const assigned = new Set(this.#captures.marked('assigned').map((node) => node.text));
    const outer = new Set(this.#captures.marked('outer').map((node) => node.text));
    for (const [captured, declaration] of this.#declared) {
      const { owner, typed, value, bases, properties } = captured;
      const { kind, name, scope } = declaration;
      if (owner) declaration.owner = expressions.of(owner);
      if (typed) declaration.typed = expressions.of(typed);
      if (bases.length > 0) declaration.bases = bases.map((base) => expressions.of(base));
      if (kind === 'variable' && !owner && captured.name && !('exports' in properties)) {
        if (scope.isLocal && outer.has(name)) scope.names?.delete(name);
        // Where assigning declares, each later assignment is a use. With a written type, a
        // variable is a new thing beside a class or function of its name.
        const first = scope.names
          ?.get(name)
          ?.find((one) => !typed || (one.kind !== 'class' && one.kind !== 'function'));
        if (first !== declaration)
          this.#uses.add(name, captured.name.startIndex, declaration.line - 1, declaration);
      }
      // What a variable holds at first says nothing once it is given another value.
      if (!value || (kind === 'variable' && assigned.has(name))) continue;
      const of = expressions.of(value);
      declaration.value = 'default' in properties ? { kind: 'default', of } : of;
      if (kind === 'export' && name === 'default') noteWrapped(declaration, value);
      if (isImport(declaration) && of.kind === 'use') of.role = 'import';
    }
  }
}
