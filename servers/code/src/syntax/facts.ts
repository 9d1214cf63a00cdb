// What one file says, in terms that every language shares. Plain data, so a thread can send it.

import type { Span } from './damage.ts';

/** Where two patterns capture one name, the earlier kind here wins. */
export const KINDS = [
  'export',
  'alias',
  'function',
  'interface',
  'class',
  'impl',
  'object',
  'namespace',
  'type',
  'parameter',
  'variable',
] as const;

export type Kind = (typeof KINDS)[number];

/** Joins the parts of a qualified name. */
export const SEPARATOR = '::';

export interface Facts {
  path: string;
  /** The namespace that the file has by its path. */
  namespace: string;
  /** In the order of the text. */
  declarations: Declaration[];
  uses: Use[];
  /** What is exported by an assignment, wherever that stands. */
  assignedExports: Declaration[];
  /** Text whose names a macro or running code may turn into definitions. */
  generators: Span[];
  top: Scope;
  /** Some functions were left empty, for a search that they cannot matter to. */
  isPartial: boolean;
  /** The first line that the grammar could not read. */
  errorLine: number | undefined;
}

export interface Scope {
  facts: Facts;
  parent: Scope | undefined;
  /** The function, class or the like whose body this is. */
  of: Declaration | undefined;
  /** A `detached` one is a function with a `this` of its own. */
  kind: 'block' | 'closure' | 'detached';
  isLocal: boolean;
  namespace: string;
  names?: Map<string, Declaration[]>;
  /** What is imported whole, as by `from x import *`. */
  wildcards?: Expression[];
  lastWildcardStart?: number;
}

export interface Declaration {
  kind: Kind;
  name: string;
  /** With the classes and functions around it: `Reader.read`. */
  title: string;
  /** With its package and namespaces too. */
  qualified: string;
  line: number;
  endLine: number;
  start: number;
  end: number;
  nameStart: number;
  /** Where the signature ends. Absent in a prototype or an abstract method. */
  bodyStart: number | undefined;
  scope: Scope;
  body?: Scope;
  /** The innermost named thing around it. */
  holder: Declaration | undefined;
  /** What it is a member of, if it is written outside that. */
  owner?: Expression;
  /** Its declared type, or a function's return type. */
  typed?: Expression;
  value?: Expression;
  bases?: Expression[];
  /** What a nameless export is made from, as `Card` in `export default memo(Card)`. */
  wraps?: Expression[];
  /** A framework hands its result to the parameters of its name. */
  isInjected?: boolean;
  /** It is a field that has no name but its type's. */
  isEmbedded?: boolean;
  /** It is a method and a field in one, as a record's component. */
  isAlsoField?: boolean;
  /** It is in force only where a test has passed, which its scope does not show. */
  isConditional?: boolean;
  /** Its name does not lead to it, as with a constructor that is named after its class. */
  isUnbound?: boolean;
  /** It belongs to the class, which may have another of its name for its objects. */
  isStatic?: boolean;
  /** Where its name still means what it did before, as on the right of `let (a, b) = a()`. */
  unseenIn?: [start: number, end: number][];
  /** It stands beside a syntax error or has two readings, and may be something else. */
  isDoubtful?: boolean;
  /** A mark in the text makes it visible to other files, or hides it from them. */
  visibility?: 'exported' | 'private';
}

export interface Use {
  kind: 'use';
  name: string;
  line: number;
  start: number;
  scope: Scope;
  holder: Declaration | undefined;
  /** What stands before the dot. */
  receiver: Expression | undefined;
  /** A `key` labels a value, as in `{ name: 1 }`. */
  role: 'call' | 'import' | 'key' | 'other';
  /** The text allows another reading, so it is never sure. */
  isGuess?: boolean;
  /** It may be short for its name with the language's `suffix`. */
  isShort?: boolean;
  /** The grammar takes it for a type. */
  isType?: boolean;
  /** It stands where only a type can. */
  isTypeName?: boolean;
  /** It labels a case, where an enum's constant needs no qualifier or import. */
  isCase?: boolean;
  /** No variable hides it. */
  isMacro?: boolean;
  /** It is handed to a macro, which may put a receiver before it. */
  isToken?: boolean;
  /** It follows `->`. */
  isAfterArrow?: boolean;
  /** The class that it calls without naming it, as in `super(…)`. */
  means?: Expression;
  /** The types that its receiver was tested for, as by `instanceof`. */
  tested?: Expression[];
}

/** As much of an expression or a type as tells what it stands for. */
export type Expression =
  | Use
  | { kind: 'call' | 'new' | 'default'; of: Expression }
  | { kind: 'source'; specifier: string; scope: Scope }
  | { kind: 'self' | 'super'; scope: Scope }
  | { kind: 'declaration'; declaration: Declaration }
  | { kind: 'builtin' | 'nothing' | 'unknown' };

export const hasMembers = ({ kind }: Declaration): boolean =>
  kind === 'class' || kind === 'interface' || kind === 'impl' || kind === 'object';

export const isImport = ({ kind }: Declaration): boolean => kind === 'alias' || kind === 'export';

export const isValue = ({ kind }: Declaration): boolean =>
  kind === 'variable' || kind === 'parameter';

export const isMember = ({ owner, scope }: Declaration): boolean =>
  owner !== undefined || (scope.of !== undefined && hasMembers(scope.of));

export const pathOf = ({ scope }: Declaration | Use): string => scope.facts.path;

/** Whether a reader would call it a definition: no import, parameter or local variable. */
export function isDefinition(declaration: Declaration): boolean {
  const { kind, scope, owner } = declaration;
  if (kind === 'variable') return !scope.isLocal || owner !== undefined;
  return !isImport(declaration) && kind !== 'parameter' && kind !== 'object' && kind !== 'impl';
}

/** `a.b`, `a::b`, `a\b` and `a->b` are all the names `a` and `b`. */
export const partsOf = (name: string): string[] => name.split(/::|->|[.\\]/).filter(Boolean);

export const qualify = (...parts: string[]): string => parts.filter(Boolean).join(SEPARATOR);
