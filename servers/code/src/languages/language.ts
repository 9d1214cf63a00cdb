import type { Kind } from '../syntax/facts.ts';
import type { Syntax } from '../syntax/parse.ts';
import type { Generator } from './generators.ts';

/** What a language may ask of the project. It has only the files that the server may read. */
export interface Layout {
  /** Every folder that was walked. */
  readonly folders: ReadonlySet<string>;
  has(path: string): boolean;
  textOf(path: string): string | undefined;
  /** The paths of the files with this name. */
  named(name: string): string[];
  /** The closest file with this name, in the folder of `from` or above. */
  nearest(name: string, from: string): string | undefined;
  /** Works a value out once, until a file changes. */
  once<T>(key: string, work: () => T): T;
}

/** What an import leads to. `outside` is a library; with no result at all, it is unknown. */
export type Imported =
  { kind: 'file'; path: string } | { kind: 'namespace'; name: string } | { kind: 'outside' };

export interface Language {
  /** By the ending of the file's name, without the dot. */
  syntaxes: Record<string, Syntax>;
  /** Whether a name from another file needs an import of that file, or is found by namespace. */
  sharing: 'files' | 'namespaces';
  /** In a method, `f()` may mean `this.f()`. */
  hasImplicitThis?: boolean;
  /** A local variable is in force in its whole scope, and not only after its declaration. */
  hoists?: boolean;
  /** A variable does not hide a function of its name. */
  callsSkipVariables?: boolean;
  /** A field does not hide a method of its name, though a local variable hides a function. */
  callsSkipFields?: boolean;
  /** A class may have the name of a function or a variable beside it. */
  keepsTypesApart?: boolean;
  /** A name that is no variable is a call, also without brackets. */
  callsWithoutBrackets?: boolean;
  /** A function or class may be called in any letter case. */
  ignoresCase?: boolean;
  /** Only what is marked `@exported` can be imported. */
  needsExport?: boolean;
  /** What a file imports, other files can import from it. */
  reexportsImports?: boolean;
  /** A file that is imported whole replaces the names that were bound before. */
  wildcardsRebind?: boolean;
  /** The statements of a class's body see its members without a receiver. */
  runsClassBodies?: boolean;
  /** The method that runs when a class is called, if it is not named after the class. */
  constructorName?: string;
  /** The method of every class that makes an object of it. */
  factoryName?: string;
  /** The word that stands for a type inside its own methods, and is not listed as a use of it. */
  selfTypeName?: string;
  /** The method by which a class hands `->` on to another object. */
  arrowName?: string;
  /** The ending of a name that a `@short` use leaves out. */
  suffix?: string;
  /** What a `@key` may name besides a member. */
  keysMayName?: Kind[];
  generator?: Generator;
  /** An object fits any type whose members it has. */
  typesByShape?: boolean;
  /** Whether a name that nothing declares belongs to the language itself. */
  isBuiltin?(name: string): boolean;
  /** What a `@source` capture leads to. `namespace` is the one that it is written in. */
  resolve?(specifier: string, from: string, layout: Layout, namespace: string): Imported[];
  /** The file that a name stands for, as a member of a package's own file. */
  submodule?(path: string, name: string, layout: Layout): string | undefined;
  namespaceOf?(path: string, layout: Layout): string;
  /** Texts of which an import of this file has one, even if it names nothing in the file. */
  mentionsOf?(path: string, layout: Layout): string[];
  /** Whether an import that `resolve` cannot follow may lead to this file. */
  mayReach?(specifier: string, path: string, layout: Layout): boolean;
}

export function syntaxFor(endings: string, syntax: Syntax): Record<string, Syntax> {
  return Object.fromEntries(endings.split(' ').map((ending) => [ending, syntax]));
}
