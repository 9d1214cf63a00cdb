import type { Node } from '@vscode/tree-sitter-wasm';
import type { CapturedDeclaration } from './captures.ts';
import { type Declaration, hasMembers, partsOf, qualify, type Scope } from './facts.ts';

/** Where a node stands. */
export interface Place {
  scope: Scope;
  holder: Declaration | undefined;
}

const MAX_NAME_LENGTH = 300;
const LAST_NAME = /[#$]?[\p{ID_Continue}$]+[?!=]?(?=\W*$)/u;
const NO_BODY = new Set(['alias', 'export', 'parameter', 'variable']);

/** The name in a node that may be quoted, a symbol or a path. An operator stays as it is. */
export const nameIn = (text: string): string =>
  /(^|::)(~|operator\W)/.test(text)
    ? text.replace(/.*::/, '')
    : (LAST_NAME.exec(text.slice(-MAX_NAME_LENGTH))?.[0] ?? text.replace(/^:/, ''));

/** Enters a declaration in its scope. Returns it, and the place of what is written inside it. */
export function declare(captured: CapturedDeclaration, place: Place): [Declaration, Place] {
  const { node, name: nameNode, owner, properties } = captured;
  const kind = 'variable' in properties ? 'variable' : captured.kind;
  let { scope } = place;
  if ('hoists' in properties) {
    while (scope.kind === 'block' && !scope.of && scope.parent) scope = scope.parent;
  }
  // Such a method cannot stand in a function. The grammar has missed where that one ends.
  if (owner && 'constructs' in properties && scope.isLocal) {
    while (scope.isLocal && scope.parent) scope = scope.parent;
    return declare(captured, { scope, holder: scope.of });
  }
  const name = properties.name ?? (nameNode ? nameIn(nameNode.text) : '');
  const parts = kind === 'namespace' ? partsOf(nameNode?.text ?? '') : [name];
  // Names that one statement declares stand beside one another.
  const isBeside = place.holder?.kind === 'variable' && place.holder.scope === scope;
  let holder = isBeside && NO_BODY.has(kind) ? place.holder?.holder : place.holder;
  const ownerParts = owner ? partsOf(owner.text.replace(/[<[].*|[*&]/gs, '')) : [];
  if (/^(this|self|cls)$/.test(ownerParts[0] ?? '')) {
    while (holder && !hasMembers(holder)) holder = holder.holder;
    ownerParts.shift();
  }
  const isAssignedExport = 'exports' in properties;
  const own = [...ownerParts.filter((part) => part !== 'prototype'), ...parts];
  // In `typedef struct A {…} A`, the name is said once.
  const isUntitled =
    holder?.kind === 'namespace' || (holder?.kind === 'type' && holder.title === name);

  const declaration: Declaration = {
    kind,
    name,
    title: [isUntitled ? '' : holder?.title, ...own].filter(Boolean).join('.'),
    qualified: qualify(holder?.qualified ?? scope.namespace, ...own),
    line: (nameNode ?? node).startPosition.row + 1,
    endLine: node.endPosition.row + Math.sign(node.endPosition.column),
    start: node.startIndex,
    end: node.endIndex,
    nameStart: (nameNode ?? node).startIndex,
    bodyStart: NO_BODY.has(kind) ? undefined : bodyOf(node)?.startIndex,
    scope,
    holder,
  };
  if ('injected' in properties) declaration.isInjected = true;
  if ('embedded' in properties) declaration.isEmbedded = true;
  if ('component' in properties) declaration.isAlsoField = true;
  if ('conditional' in properties) declaration.isConditional = true;
  if ('doubtful' in properties) declaration.isDoubtful = true;
  // `const f = function f() {}` is one function.
  const isRepeat = kind === 'function' && holder?.name === name && 'expression' in properties;
  if (isRepeat && holder) return [holder, place];
  scope.facts.declarations.push(declaration);
  const isNamedAfterClass = name === (ownerParts.at(-1) ?? holder?.name);
  if ('constructs' in properties && isNamedAfterClass) declaration.isUnbound = true;
  if (isAssignedExport) scope.facts.assignedExports.push(declaration);
  else if (name && !owner && kind !== 'impl' && !declaration.isUnbound) {
    scope.names ??= new Map();
    const others = scope.names.get(name);
    if (others) others.push(declaration);
    else scope.names.set(name, [declaration]);
  }

  // A constructor's parameter may declare a field too.
  if ('field' in properties && scope.parent) {
    const field = { ...captured, kind: 'variable' as const, properties: {} };
    const [member] = declare(field, { scope: scope.parent, holder: holder?.holder });
    member.value = { kind: 'declaration', declaration };
  }

  if (NO_BODY.has(kind)) {
    const holds = kind === 'variable' && !scope.isLocal;
    return [declaration, holds ? { scope: place.scope, holder: declaration } : place];
  }
  declaration.body = {
    facts: scope.facts,
    parent: place.scope,
    of: declaration,
    kind: 'block',
    isLocal: kind === 'function' || (kind === 'object' && scope.isLocal),
    namespace: kind === 'namespace' ? declaration.qualified : scope.namespace,
  };
  return [declaration, { scope: declaration.body, holder: name ? declaration : place.holder }];
}

function bodyOf(node: Node): Node | null {
  const value = node.childForFieldName('value') ?? node.childForFieldName('right');
  return node.childForFieldName('body') ?? value?.childForFieldName('body') ?? null;
}
