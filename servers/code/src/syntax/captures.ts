import type { Node, QueryMatch } from '@vscode/tree-sitter-wasm';
import type { Span } from './damage.ts';
import { KINDS, type Kind, type Scope } from './facts.ts';

export interface CapturedDeclaration {
  kind: Kind;
  node: Node;
  name: Node | undefined;
  owner?: Node | undefined;
  typed?: Node | undefined;
  value?: Node | undefined;
  bases: Node[];
  /** What the patterns gave with `#set!`. */
  properties: Record<string, string | null>;
}

export interface CapturedUse {
  node: Node;
  receiver?: Node | undefined;
  isKey?: boolean;
  /** It is a member of something that is not written before it. */
  isMember?: boolean;
  /** A `name` and a `role` given with `#set!`, where the text would mislead. */
  given?: QueryMatch['setProperties'];
}

export type Form =
  | { kind: 'same' | 'call' | 'new'; of: Node }
  | { kind: 'source' | 'self' | 'super' | 'builtin' | 'nothing'; node: Node };

const LEAVES = ['source', 'self', 'super', 'builtin', 'nothing'] as const;
const SCOPES = ['block', 'closure', 'detached'] as const;
const MARKS = [
  'exported',
  'private',
  'wildcard',
  'opaque',
  'assigned',
  'outer',
  'package',
  'external',
  'static',
  'nameless',
  'inherited',
  'short',
  'guess',
  'format',
  'quoted',
  'macro',
  'token',
  'typename',
  'case',
  'generator',
  'shorthand',
  'unused',
] as const;

/** The matches of a language's query, gathered by node. The README lists the capture names. */
export class Captures {
  readonly declarations = new Map<number, CapturedDeclaration>();
  readonly uses = new Map<number, CapturedUse>();
  readonly forms = new Map<number, Form>();
  readonly scopes: { node: Node; kind: Scope['kind'] }[] = [];
  readonly bindings: { pattern: Node; unseenIn: Node }[] = [];
  readonly tests: { subject: Node; type: Node }[] = [];
  readonly #marks = new Map<string, Node[]>(MARKS.map((mark) => [mark, []]));

  constructor(matches: QueryMatch[]) {
    for (const { captures, setProperties } of matches) {
      const named = (wanted: string): Node | undefined =>
        captures.find(({ name }) => name === wanted)?.node;
      for (const { name, node } of captures) {
        if (name === 'use')
          this.#addUse({ node, receiver: named('receiver'), given: setProperties });
        else if (name === 'key') this.#addUse({ node, isKey: true });
        else if (name === 'member') this.#addUse({ node, isMember: true });
        else if (name === 'unseen')
          this.bindings.push({ pattern: named('pattern') ?? node, unseenIn: node });
        else if (name === 'tested')
          this.tests.push({ subject: named('subject') ?? node, type: node });
        else if (name === 'same' || name === 'call' || name === 'new') {
          const of = named('inner') ?? named('use');
          if (of) this.#addForm(node, { kind: name, of });
        } else if (isOneOf(KINDS, name)) this.#addDeclaration(name, node, named, setProperties);
        else if (isOneOf(LEAVES, name)) this.#addForm(node, { kind: name, node });
        else if (isOneOf(SCOPES, name)) this.scopes.push({ node, kind: name });
        else this.#marks.get(name)?.push(node);
      }
    }
    for (const { id } of this.marked('external')) this.declarations.delete(id);
    for (const { id } of this.marked('unused')) this.uses.delete(id);
  }

  /** The nodes whose words are understood. */
  *accounted(): Generator<Node> {
    for (const { node } of this.uses.values()) yield node;
    for (const { name } of this.declarations.values()) if (name) yield name;
    for (const form of this.forms.values())
      if ('node' in form && form.kind !== 'builtin') yield form.node;
    for (const mark of ['package', 'opaque', 'inherited'] as const) yield* this.marked(mark);
  }

  /** What may define a name, where no pattern has found the declaration. */
  generators(): Span[] {
    return this.marked('generator')
      .filter(({ id }) => !this.declarations.has(id))
      .map(({ startIndex, endIndex, startPosition }) => ({ startIndex, endIndex, startPosition }));
  }

  marked(mark: (typeof MARKS)[number]): Node[] {
    return this.#marks.get(mark) ?? [];
  }

  #addUse(use: CapturedUse): void {
    const known = this.uses.get(use.node.id);
    if (!known || use.receiver || rankOf(use) > rankOf(known)) this.uses.set(use.node.id, use);
  }

  /** Any other reading of a node, such as `require(…)` or `super()`, says more than "a call". */
  #addForm(node: Node, form: Form): void {
    if (form.kind !== 'call' || !this.forms.has(node.id)) this.forms.set(node.id, form);
  }

  #addDeclaration(
    kind: Kind,
    node: Node,
    named: (capture: string) => Node | undefined,
    properties: QueryMatch['setProperties'],
  ): void {
    const name = kind === 'object' ? undefined : (named('name') ?? named('use') ?? node);
    const { id } = name ?? node;
    const found = this.declarations.get(id) ?? { kind, node, name, bases: [], properties: {} };
    const isStronger = KINDS.indexOf(kind) < KINDS.indexOf(found.kind);
    if (isStronger) Object.assign(found, { kind, node, value: undefined, typed: undefined });
    if (kind === found.kind) {
      if (found.node.id === id) found.node = node;
      found.value ??= named('value');
      found.typed ??= named('typed');
    }
    found.owner ??= named('owner');
    const base = named('base');
    if (base) found.bases.push(base);
    Object.assign(found.properties, properties);
    this.declarations.set(id, found);
  }
}

/** Of two patterns for one name, the one that says more wins. */
const rankOf = ({ receiver, given, isKey, isMember }: CapturedUse): number =>
  [isKey, isMember, given?.role, receiver].findLastIndex(Boolean);

function isOneOf<Name extends string>(names: readonly Name[], name: string): name is Name {
  return names.includes(name as Name);
}
