import { folderOf, languageOf, type Reading } from '../project/reading.ts';
import {
  type Declaration,
  hasMembers,
  isMember,
  pathOf,
  type Scope,
  type Use,
} from '../syntax/facts.ts';
import { fits } from './fit.ts';
import {
  declarationsIn,
  declared,
  type Evaluator,
  gather,
  type Meaning,
  UNKNOWN,
} from './meaning.ts';

/** A stub file describes the file beside it. */
const ENDING = /\.(pyi?|d\.ts|js)$/;

export const isInStub = (one: Declaration): boolean => /\.(pyi|d\.[cm]?ts)$/.test(pathOf(one));

/** Whether the language keeps two members of one name apart, as a field and a method. */
export function areApart(a: Declaration, b: Declaration): boolean {
  if (a.isStatic !== b.isStatic) return a.holder === b.holder;
  const kinds = [a.kind, b.kind];
  const { callsSkipVariables, callsSkipFields, keepsTypesApart } = languageOf(a.scope);
  if (keepsTypesApart && kinds.includes('class'))
    return kinds.includes('function') || kinds.includes('variable');
  if (!callsSkipVariables && !callsSkipFields) return false;
  return kinds.includes('function') && kinds.includes('variable');
}

/** Whether two declarations are parts of one thing: overloads, or a class that is reopened. */
export function isSame(a: Declaration, b: Declaration): boolean {
  if (a === b) return true;
  if (a.qualified !== b.qualified || !a.name || a.name !== b.name || areApart(a, b)) return false;
  const isShared = (one: Declaration): boolean =>
    one.owner !== undefined || (!one.scope.isLocal && one.scope.of?.kind !== 'object');
  if (!isShared(a) || !isShared(b)) return a.scope === b.scope;
  if (pathOf(a).replace(ENDING, '') === pathOf(b).replace(ENDING, '')) return true;
  const language = languageOf(a.scope);
  if (language.sharing === 'files' || language !== languageOf(b.scope)) return false;
  if (a.visibility === 'private' || b.visibility === 'private') return false;
  // Two bodies for one name belong to different programs or platforms.
  return a.kind !== 'function' || a.bodyStart === undefined || b.bodyStart === undefined;
}

/** Which class a member belongs to, and which members a class has. */
export class Classes {
  readonly #reading: Reading;
  readonly #evaluator: Evaluator;
  readonly #lineages = new Map<Declaration, Declaration[]>();
  readonly #members = new Map<Declaration, Map<string, Declaration[]>>();

  constructor(reading: Reading, evaluator: Evaluator) {
    this.#reading = reading;
    this.#evaluator = evaluator;
  }

  async ownersOf(member: Declaration): Promise<Meaning[]> {
    if (member.owner) return this.#evaluator.typesOf(member.owner);
    const around = member.scope.of;
    return around && hasMembers(around) ? this.#standsFor(around) : [];
  }

  /** What `this` is in a scope. */
  async selfIn(start: Scope): Promise<Meaning[]> {
    for (let scope: Scope | undefined = start; scope; scope = scope.parent) {
      if (scope.of && hasMembers(scope.of)) return this.#standsFor(scope.of);
      const method = scope.kind === 'detached' ? scope.parent?.of : scope.of;
      if (method?.kind === 'function' && isMember(method)) return this.ownersOf(method);
      if (scope.kind === 'detached') break;
    }
    return [UNKNOWN];
  }

  async basesOf(type: Declaration): Promise<Meaning[]> {
    const parts = languageOf(type.scope).sharing === 'files' ? [type] : await this.#partsOf(type);
    return gather(
      parts.flatMap(({ bases }) => bases ?? []),
      (base) => this.#evaluator.typesOf(base),
    );
  }

  /** A class and all that it inherits from. Each comes before its own bases. */
  async lineageOf(type: Declaration): Promise<Declaration[]> {
    const known = this.#lineages.get(type);
    if (known) return known;
    this.#lineages.set(type, [type]);
    const all = [type];
    for (const base of declarationsIn(await this.basesOf(type)))
      all.push(...(await this.lineageOf(base)));
    const lineage = all.filter((one, at) => all.lastIndexOf(one) === at);
    this.#lineages.set(type, lineage);
    return lineage;
  }

  /** Whether it inherits from a class whose members are not known. */
  async isOpen(type: Declaration): Promise<boolean> {
    const bases = await gather(await this.lineageOf(type), (one) => this.basesOf(one));
    return bases.some(({ kind }) => kind !== 'declared');
  }

  /** Whether it has a member for each name that an object of the other class must have. */
  async hasShapeOf(type: Declaration, other: Declaration): Promise<boolean> {
    const { constructorName } = languageOf(type.scope);
    for (const { body } of await this.lineageOf(other)) {
      for (const [name, [member]] of body?.names ?? []) {
        if (name === constructorName || member?.kind === 'parameter') continue;
        if ((await this.membersOf(type, name)).length === 0) return false;
      }
    }
    return true;
  }

  /** Its own members of that name, or else those that it inherits. With a use, only what fits it. */
  async membersOf(type: Declaration, name: string, use?: Use): Promise<Declaration[]> {
    const membersIn = async (owner: Declaration): Promise<Declaration[]> =>
      (await this.ownMembersOf(owner, name)).filter((one) => !use || fits(one, use));
    const own = await membersIn(type);
    if (own.length > 0) return own;
    for (const base of await this.lineageOf(type)) {
      const inherited = await membersIn(base);
      if (inherited.length > 0) return inherited;
    }
    return [];
  }

  async ownMembersOf(type: Declaration, name: string): Promise<Declaration[]> {
    const byName = this.#members.get(type) ?? new Map<string, Declaration[]>();
    const known = byName.get(name);
    if (known) return known;
    const members = new Set(type.body?.names?.get(name));
    this.#members.set(type, byName.set(name, [...members]));

    const language = languageOf(type.scope);
    const candidates =
      language.sharing === 'files'
        ? type.scope.facts.declarations.filter((one) => one.owner && one.name === name)
        : await this.#reading.declarationsNamed(name, language, folderOf(type.scope));
    for (const candidate of candidates) {
      if (members.has(candidate) || !mayBelong(candidate, type)) continue;
      const owners = declarationsIn(await this.ownersOf(candidate));
      if (owners.some((owner) => isSame(owner, type))) members.add(candidate);
    }
    byName.set(name, [...members]);
    return [...members];
  }

  async #standsFor(block: Declaration): Promise<Meaning[]> {
    return block.kind === 'impl' && block.value
      ? this.#evaluator.typesOf(block.value)
      : [declared(block)];
  }

  /** A class may be partial, reopened, or given traits by an `impl` beside it. */
  async #partsOf(type: Declaration): Promise<Declaration[]> {
    if (!type.name) return [type];
    const named = await this.#reading.declarationsNamed(
      type.name,
      languageOf(type.scope),
      folderOf(type.scope),
    );
    return [type, ...named.filter((one) => one !== type && isSame(one, type))];
  }
}

/** A quick test by names alone, which spares resolving the owner of every namesake. */
function mayBelong(member: Declaration, type: Declaration): boolean {
  return isMember(member) && !member.isUnbound && member.title.includes(type.name);
}
