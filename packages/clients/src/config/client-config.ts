import { canonicalJson } from '@toolyard/manifest';
import type { Client, Configured, Entry, Format, Liberty, Surroundings } from '../client.ts';
import { isRecord } from '../render.ts';
import type { Setup } from '../setup.ts';
import { ConfigError, type Editor, type Path, syntaxError, valueAt, withValue } from './editor.ts';
import { type Flaw, flawOf, misplaced } from './flaws.ts';

const EDITORS: Record<Format, () => Promise<{ editor: Editor }>> = {
  json: () => import('./json.ts'),
  toml: () => import('./toml.ts'),
  yaml: () => import('./yaml.ts'),
};

/** The keys that say what a server is. An entry's others are the user's, such as approvals. */
const CONNECTION_KEYS =
  /^(type|transport|command|cmd|args|env|envs|environment|env_vars|env_keys|url|uri|serverUrl|httpUrl|headers|http_headers|env_http_headers|bearer_token_env_var|requestOptions)$/;

const promptReference = (id: unknown): string => `\${input:${id}}`;

/** The text of a client's config file, and changes to it that leave all else as it is. */
export class ClientConfig {
  readonly #client: Client;
  readonly #editor: Editor;
  readonly #root: string[];
  readonly #byteOrderMark: string;
  readonly #liberties: Map<Liberty, number>;
  #text: string;
  #data: unknown;

  private constructor(client: Client, editor: Editor, text: string, root: string[]) {
    this.#client = client;
    this.#editor = editor;
    this.#root = root;
    this.#byteOrderMark = text.startsWith('\ufeff') ? '\ufeff' : '';
    this.#text = text.slice(this.#byteOrderMark.length);
    this.#data = editor.parse(this.#text) ?? {};
    this.#liberties = editor.liberties?.(this.#text) ?? new Map();
    if (!isRecord(this.#data)) throw new ConfigError('line 1: it does not hold settings by name');
    const entries = valueAt(this.#data, root) ?? undefined;
    if (entries !== undefined && !(client.isList ? Array.isArray(entries) : isRecord(entries))) {
      throw new ConfigError(
        `${root.join('.')} is not ${client.isList ? 'a list' : 'a set of servers by name'}`,
      );
    }
  }

  /** Throws a `ConfigError` that names the line where the text does not parse. */
  static async read(client: Client, text: string, root = [client.root]): Promise<ClientConfig> {
    if (text.includes('\r') && !text.includes('\n'))
      throw new ConfigError('its lines end in CR alone. Save it with LF or CRLF');
    return new ClientConfig(client, (await EDITORS[client.format]()).editor, text, root);
  }

  /** The config that an edit of the text gives. Undefined where the client might no longer read it. */
  edited(text: string): ClientConfig | undefined {
    try {
      const next = new ClientConfig(this.#client, this.#editor, text, this.#root);
      return [...next.#liberties.keys()].every((one) => this.#liberties.has(one))
        ? next
        : undefined;
    } catch (error) {
      if (error instanceof ConfigError) return undefined;
      throw error;
    }
  }

  get text(): string {
    return this.#byteOrderMark + this.#text;
  }

  /** The file was one entry's own, and holds nothing else: no other entry, setting or comment. */
  get isSpent(): boolean {
    const { beside, isList, root } = this.#client;
    const { [root]: _, ...others } = this.#data as Entry;
    const header = beside?.({ kind: 'local', name: '', command: '', args: [], env: {} }) ?? {};
    return (
      !!isList &&
      this.entries.size === 0 &&
      !this.#text.includes('#') &&
      Object.keys(others).every((key) => key in header)
    );
  }

  get entries(): Map<string, Entry> {
    const own = (valueAt(this.#data, this.#root) ?? {}) as Entry;
    const nested = this.#nested;
    const entries = Object.entries({ ...own, ...nested }).filter(
      (pair): pair is [string, Entry] => isRecord(pair[1]) && pair[1] !== nested,
    );
    return new Map(
      entries.map(([key, entry]) => [this.#client.isList ? String(entry.name) : key, entry]),
    );
  }

  /** All that the file holds. */
  get settings(): Entry {
    return this.#data as Entry;
  }

  /** What an entry means, together with what the rest of the file, and other files, say of it. */
  configured(
    name: string,
    entry: Entry,
    around: Surroundings = { project: '', isProjects: false, switches: {} },
  ): Configured {
    const configured = this.#client.read(entry);
    const isOff = this.#client.isTurnedOff?.(name, this.settings, around);
    return isOff ? { ...configured, isEnabled: false } : configured;
  }

  get flaws(): Flaw[] {
    const client = this.#client;
    const { entries } = this;
    // Beside nested entries there may be settings, and a list's items have no key to be named by.
    const all =
      client.nestedKey || client.isList
        ? [...entries]
        : Object.entries(valueAt(this.#data, this.#root) ?? {});
    const ofEntries = all.flatMap(([name, entry]) => {
      const reason = flawOf(client, entry);
      return reason ? { name, reason } : [];
    });
    const ofFile = [...this.#liberties]
      .filter(([liberty]) => client.refuses?.includes(liberty))
      .map(([liberty, offset]) => {
        const reason = `${client.title} reads no file with a ${liberty}. Take it out`;
        return { reason: syntaxError(this.#text, offset, reason).message };
      });
    const strays = this.#root.length === 1 ? misplaced(client, this.#data as Entry) : [];
    return [...ofFile, ...ofEntries, ...strays.filter(({ name }) => !entries.has(name))];
  }

  /** Adds an entry. One of the same name gets the new connection, and keeps its other settings. */
  put({ name, entry, document, text }: NonNullable<Setup['config']>): void {
    if (this.#text.trim() === '') {
      this.#text = text;
      this.#data = document;
      return;
    }
    const path = this.#pathOf(name);
    const old = this.entries.get(name);
    if (!old) this.#set(path, entry);
    for (const key of old ? Object.keys({ ...entry, ...old }) : []) {
      if (CONNECTION_KEYS.test(key) || old?.[key] === undefined)
        this.#set([...path, key], entry[key]);
    }
    for (const input of (document.inputs ?? []) as Entry[]) {
      const isUsed = JSON.stringify(entry).includes(promptReference(input.id));
      if (isUsed && !this.#inputs.some(({ id }) => id === input.id))
        this.#set(['inputs', this.#inputs.length], input);
    }
  }

  /** Removes an entry, and the prompts for secrets that it alone used. */
  remove(name: string): void {
    const removed = JSON.stringify(this.entries.get(name));
    this.#set(this.#pathOf(name), undefined);
    // One of that name outside the nested entries would now count.
    if (this.#client.nestedKey) this.#set(this.#pathOf(name), undefined);
    const kept = JSON.stringify(this.#data);
    for (const [index, { id }] of [...this.#inputs.entries()].reverse()) {
      const reference = promptReference(id);
      if (removed?.includes(reference) && !kept.includes(reference))
        this.#set(['inputs', index], undefined);
    }
  }

  /** The ids of VS Code's prompts for secrets. */
  get inputIds(): string[] {
    const inputs = valueAt(this.#data, ['inputs']);
    return Array.isArray(inputs) ? inputs.map((input) => String(input?.id)) : [];
  }

  get #inputs(): Entry[] {
    const inputs = valueAt(this.#data, ['inputs']) ?? [];
    if (Array.isArray(inputs)) return inputs.map((input) => input ?? {});
    throw new ConfigError('inputs is not a list');
  }

  /** The entries under the client's `nestedKey`, unless that is an entry's own name. */
  get #nested(): Entry | undefined {
    const { nestedKey } = this.#client;
    const nested = nestedKey && valueAt(this.#data, [...this.#root, nestedKey]);
    return isRecord(nested) && Object.values(nested).every(isRecord) ? nested : undefined;
  }

  #pathOf(name: string): Path {
    const { nestedKey } = this.#client;
    if (nestedKey && Object.hasOwn(this.#nested ?? {}, name))
      return [...this.#root, nestedKey, name];
    if (!this.#client.isList) return [...this.#root, name];
    const list = (valueAt(this.#data, this.#root) ?? []) as (Entry | null)[];
    const index = list.findIndex((entry) => entry?.name === name);
    return [...this.#root, index === -1 ? list.length : index];
  }

  /** Reads each result back, so that a layout which misleads an editor costs nothing. */
  #set(path: Path, value: unknown): void {
    if (canonicalJson(valueAt(this.#data, path)) === canonicalJson(value)) return;
    const expected = withValue(this.#data, path, value);
    try {
      const text = this.#editor.set(this.#text, path, value);
      const next = this.edited(text);
      const data = next ? next.#data : undefined;
      // In TOML a table goes with its last entry.
      const isGone = value === undefined && valueAt(data, this.#root) === undefined;
      if (
        next &&
        canonicalJson(isGone ? withValue(data, this.#root, {}) : data) === canonicalJson(expected)
      ) {
        this.#text = text;
        this.#data = data;
        return;
      }
    } catch {
      // Reported below, as a wrong result is.
    }
    throw new ConfigError(
      `${path.join('.')} cannot be changed without changing something else, as when a key is there twice`,
    );
  }
}
