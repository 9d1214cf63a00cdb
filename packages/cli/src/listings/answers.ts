import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, resolve } from 'node:path';
import {
  entryNameOf,
  type Field,
  type Method,
  methodsOf,
  type PlanOptions,
  pathFrom,
} from '@toolyard/clients';
import { UsageError } from '../errors.ts';
import { expandPath } from '../machine.ts';
import { askFor } from '../prompts.ts';
import { terminal } from '../terminal.ts';
import { localBuildOf } from './bundled.ts';
import type { Found } from './found.ts';

export interface Given {
  set?: string[] | undefined;
  method?: string | undefined;
  local?: boolean | undefined;
  name?: string | undefined;
  /** Texts among the answers that came from a link or a team's file. They are no secret, and must be seen. */
  shared?: string[];
  /** Fields that need an answer although the listing calls them optional. */
  ask?: string[];
  /** Optional secrets that are used, although no value is given. */
  turnOn?: string[];
  /** These answers are the whole setup, so an earlier install's other settings go. */
  isWhole?: boolean;
}

const NAMES_PATH = /(dir|directory|folder|path|file)=?$/i;
const PLAINLY_A_PATH = /^(\.\.?|~)($|[\\/])/;

/** What a person has said about how to install a listing, on the command line and when asked. */
export class Answers {
  readonly found: Found;
  /** The entry's name. */
  readonly name: string;
  readonly shared: string[];
  readonly methods: Method[];
  readonly notes: string[] = [];
  readonly #values = new Map<string, string[]>();
  readonly #given: Given;
  readonly #build: string[] | undefined;
  readonly #extraArgs: string[];

  constructor(found: Found, given: Given, rest: string[]) {
    const { server, folder } = found;
    this.found = found;
    this.name = given.name ?? entryNameOf(server.name);
    this.shared = given.shared ?? [];
    this.#given = given;
    this.#build = given.local ? localBuildOf(server, folder) : undefined;
    this.methods = usableMethods(methodsOf(server), given);
    for (const setting of given.set ?? []) this.#set(setting);
    // A method that has no use for a given value is not the one that was meant.
    const takesAll = ({ fields }: Method): boolean =>
      [...this.#values.keys()].every((key) => fields.some((field) => field.key === key));
    if (this.methods.some(takesAll)) this.methods = this.methods.filter(takesAll);
    this.#extraArgs = this.#afterOperands(rest).map((word, index, words) =>
      this.#anchored(word, words[index - 1]),
    );
  }

  get planOptions(): PlanOptions {
    return {
      values: Object.fromEntries([
        ...(this.#given.turnOn ?? []).map((key) => [key, '']),
        ...this.#values,
      ]),
      name: this.#given.name,
      build: this.#build,
      extraArgs: this.#extraArgs,
    };
  }

  get isWhole(): boolean {
    return this.#given.isWhole ?? false;
  }

  isGiven(key: string): boolean {
    return this.#values.has(key);
  }

  get takesSecrets(): boolean {
    return this.#fields.some(({ secretVariable }) => secretVariable);
  }

  /** The secrets whose values were given. */
  get secrets(): string[] {
    return this.#fields
      .flatMap(({ key, secretVariable }) => (secretVariable && this.#values.get(key)) || [])
      .filter(Boolean);
  }

  /** Asks for the fields that are `lacking` and, where `isThorough`, for the server's main argument. */
  async complete({ fields }: Method, lacking: string[], isThorough: boolean): Promise<void> {
    const missing = [
      ...lacking,
      ...(this.#given.ask ?? []).filter((key) => !this.#values.has(key)),
    ];
    const isOffered = ({ key, isOperand }: Field): boolean =>
      isThorough && isOperand && !this.#values.has(key) && this.#extraArgs.length === 0;
    const wanted = fields.filter(
      (field) => missing.includes(field.key) || (terminal.canAsk && isOffered(field)),
    );
    if (wanted.length > 0 && !terminal.canAsk) {
      const lines = wanted.map(({ key, description, secretVariable }) => {
        const other = secretVariable ? `, or --set ${key} to take it from ${secretVariable}` : '';
        return `  --set ${key}=VALUE${other}${description && `: ${description}`}`;
      });
      throw new UsageError(`${this.name} needs more. Give:\n${lines.join('\n')}`);
    }
    for (const field of wanted) {
      this.#values.delete(field.key);
      this.#add(field, await askFor({ ...field, isRequired: missing.includes(field.key) }));
    }
  }

  get #fields(): Field[] {
    return this.methods.flatMap(({ fields }) => fields);
  }

  #set(setting: string): void {
    const [, key, value] = /^([^=]*)(?:=(.*))?$/s.exec(setting) ?? [];
    const field = this.#fields.find((known) => known.key === key);
    if (!field) {
      const keys = [...new Set(this.#fields.map((known) => known.key))];
      throw new UsageError(
        `The listing asks for no ${key}. It takes: ${keys.join(', ') || 'nothing'}.`,
      );
    }
    const implied = field.secretVariable
      ? (process.env[field.secretVariable] ?? '')
      : field.format === 'boolean'
        ? 'true'
        : undefined;
    // An unset shell variable must not come to mean the working directory, or "no limit".
    if (value === '' || (value ?? implied) === undefined)
      throw new UsageError(`--set ${key} needs a value.`);
    this.#add(field, value ?? (implied as string));
  }

  #add({ key, format }: Field, value: string): void {
    const path = format === 'filepath' && value !== '' ? pathFrom(value, homedir(), key) : '';
    const text = /^[^:$]/.test(path) ? resolve(expandPath(path)) : value;
    // A share is not looked at, since that sends it the user's credentials.
    if (path && isAbsolute(text) && !/^[\\/]{2}/.test(text) && !existsSync(text))
      this.notes.push(`A path that is given for ${key} does not exist yet. Check its spelling.`);
    this.#values.set(key, [...(this.#values.get(key) ?? []), text]);
  }

  /** Gives the first words to the listing's own positional arguments, and returns the others. */
  #afterOperands(words: string[]): string[] {
    if (words.includes('')) throw new UsageError('An argument for the server is empty.');
    const rest = [...words];
    for (const field of this.methods[0]?.fields.filter(
      ({ key, isOperand }) => isOperand && !this.#values.has(key),
    ) ?? []) {
      while (
        rest[0] &&
        !rest[0].startsWith('-') &&
        (field.isRepeated || !this.#values.has(field.key))
      ) {
        this.#add(field, rest.shift() as string);
      }
    }
    return rest;
  }

  /** A client starts a server in some other folder, and with no shell to expand `~`. */
  #anchored(word: string, previous = ''): string {
    const [, flag = '', value = word] = /^(--[\w-]+=)(.+)$/s.exec(word) ?? [];
    if (PLAINLY_A_PATH.test(value)) return flag + resolve(expandPath(value));
    const owner = flag || previous;
    const mayBePath =
      existsSync(value) || (NAMES_PATH.test(owner) && /^[\w.][\w./\\-]*$/.test(value));
    if (!isAbsolute(value) && owner.startsWith('-') && mayBePath) {
      this.notes.push(
        `If ${value} is a path, write ./${value}: the client may start the server in another folder.`,
      );
    }
    return word;
  }
}

function usableMethods(methods: Method[], { method, local }: Given): Method[] {
  const id = method ?? (local ? 'npm' : undefined);
  if (id === undefined) return methods;
  const chosen = methods.filter((known) => known.id === id);
  if (chosen.length > 0) return chosen;
  throw new UsageError(
    `The listing has no method ${id}. It has: ${methods.map((known) => known.id).join(', ') || 'none'}.`,
  );
}
