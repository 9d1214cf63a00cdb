import type { Span } from './damage.ts';
import type { Declaration, Expression, Use } from './facts.ts';

/** Records what a default export is made from. It has no name of its own by which to ask for its uses. */
export function noteWrapped(exported: Declaration, { startIndex, endIndex }: Span): void {
  const { value, scope } = exported;
  const isCast = value?.kind === 'use' && value.isType;
  if (value?.kind !== 'call' && value?.kind !== 'unknown' && !isCast) return;
  // A function expression is declared inside the scope that it opens.
  const isPart = ({ scope: own, start }: Use | Declaration): boolean =>
    start >= startIndex &&
    start < endIndex &&
    (own.kind === 'detached' ? own.parent : own) === scope;
  const uses = scope.facts.uses.filter(isPart);
  const receivers = new Set(uses.map(({ receiver }) => receiver));
  exported.wraps = [
    ...uses.filter((use) => use.role === 'other' && !use.isType && !receivers.has(use)),
    ...scope.facts.declarations
      .filter((one) => one.name && one.body && isPart(one))
      .map((declaration): Expression => ({ kind: 'declaration', declaration })),
  ];
}
