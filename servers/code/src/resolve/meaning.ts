import type { Declaration, Expression } from '../syntax/facts.ts';

/** One thing that an expression may stand for. A class also stands for its instances. */
export type Meaning =
  /** `isWritten` is for a type that the source only claims. */
  | { kind: 'declared'; declaration: Declaration; isWritten?: boolean }
  | { kind: 'file'; path: string }
  | { kind: 'namespace'; name: string }
  /** Part of a library or the language. `depth` counts the dots since that was certain. */
  | { kind: 'outside'; depth?: number }
  /** `name` is the one at which the trail was lost, and `specifier` the import's path if it was lost there. */
  | { kind: 'unknown'; name?: string; specifier?: string; isBuiltin?: boolean };

export const UNKNOWN: Meaning = { kind: 'unknown' };

/** A library's object may hold one of the project's, so trust in "outside" ends after this. */
export const MAX_OUTSIDE_DEPTH = 2;

/** An object of the language's own, or of a library's class. */
export const OBJECT: Meaning = { kind: 'outside', depth: MAX_OUTSIDE_DEPTH - 1 };

export const declared = (declaration: Declaration): Meaning => ({ kind: 'declared', declaration });

export const declarationsIn = (meanings: Meaning[]): Declaration[] =>
  meanings.flatMap((meaning) => (meaning.kind === 'declared' ? meaning.declaration : []));

/** What the parts of the resolver ask of the whole. */
export interface Evaluator {
  /** What an expression names, with imports followed. */
  meaningsOf(expression: Expression): Promise<Meaning[]>;
  /** What has the members that follow an expression and a dot. */
  typesOf(expression: Expression): Promise<Meaning[]>;
  /** What has the members of a variable's value. Anything else stands for itself. */
  typesOfMeaning(meaning: Meaning): Promise<Meaning[]>;
  /** These declarations, with imports followed. */
  follow(declarations: Declaration[]): Promise<Meaning[]>;
}

/** As `flatMap`, one at a time, since the resolver finds cycles by what is under way. */
export async function gather<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item) => Promise<Result[]>,
): Promise<Result[]> {
  const results = new Set<Result>();
  for (const item of items) for (const result of await work(item)) results.add(result);
  return [...results];
}
