import {
  entryNameOf,
  firstSetup,
  type Method,
  methodsOf,
  Refusal,
  type Setup,
  type Target,
  takenVariables,
  type Values,
} from '@toolyard/clients';
import type { ServerJson } from '@toolyard/manifest';

export const BUILD = 'build';

export interface Installable {
  listing: Pick<ServerJson, 'name' | 'packages' | 'remotes'>;
  title: string;
  /** The command of this checkout's build. */
  build?: string[] | undefined;
  isUnreleased?: boolean;
}

/** What a person chose for one server. It never leaves the page. */
export interface Choice {
  method?: string;
  typed: Record<string, string | undefined>;
}

export interface Resolved {
  server: Installable;
  options: { id: string; label: string }[];
  chosen: string | undefined;
  method: Method | undefined;
  setup?: Setup;
  refusal?: string;
}

/** The setup of each server, under names and with variables that differ. */
export function resolveAll(
  servers: Installable[],
  choices: Record<string, Choice>,
  target: Target,
): Resolved[] {
  const { client } = target;
  const names = new Set<string>();
  const named = servers.map((server) => {
    const plain = entryNameOf(server.listing.name);
    let name = plain;
    for (let count = names.size + 1; names.has(name); count++)
      name = `${plain.slice(0, 36)}-${count}`;
    names.add(name);
    return { server, name, choice: choices[server.listing.name] ?? { typed: {} } };
  });
  // An optional secret counts even when it is off: its server would inherit the other's.
  const entries = named.flatMap(({ server, name, choice }) =>
    [choice, withAllSecrets(server, choice)].flatMap((variant) => {
      const entry = resolve(server, variant, target, name).setup?.config?.entry;
      return entry ? [{ name, client, configured: client.read(entry) }] : [];
    }),
  );
  return named.map(({ server, name, choice }) => {
    const others = entries.filter((entry) => entry.name !== name);
    return resolve(server, choice, { ...target, taken: takenVariables(name, others) }, name);
  });
}

function withAllSecrets({ listing }: Installable, { method }: Choice): Choice {
  const secrets = methodsOf(listing)
    .flatMap(({ fields }) => fields)
    .filter(({ secretVariable }) => secretVariable);
  return { method, typed: Object.fromEntries(secrets.map(({ key }) => [key, ''])) };
}

function resolve(server: Installable, choice: Choice, target: Target, name: string): Resolved {
  const methods = methodsOf(server.listing);
  const options = [
    ...(server.build ? [{ id: BUILD, label: "This checkout's build" }] : []),
    ...methods,
  ];
  const usable = attempt(() => firstSetup(methods, target).method).value ?? methods[0];
  const chosen = choice.method ?? (server.build ? BUILD : usable?.id);
  const method = methods.find(({ id }) => id === (chosen === BUILD ? 'npm' : chosen));

  const build = chosen === BUILD ? server.build : undefined;
  const values = valuesOf(method, choice);
  const { value: setup, refusal } = attempt(
    () => firstSetup(method ? [method] : [], target, { name, values, build }).setup,
  );

  return { server, options, chosen, method, setup, refusal };
}

function valuesOf(method: Method | undefined, { typed }: Choice): Values {
  const answered = (method?.fields ?? []).filter(
    ({ key }) => Object.hasOwn(typed, key) && typed[key] !== undefined,
  );
  return Object.fromEntries(
    answered.map(({ key, isRepeated, format }) => {
      const text = typed[key] ?? '';
      const lines = (isRepeated ? text.split('\n') : [text]).map((line) => line.trim());
      // Windows puts quotes around a copied path.
      return [
        key,
        format === 'filepath' ? lines.map((line) => line.replace(/^"(.*)"$/, '$1')) : lines,
      ];
    }),
  );
}

function attempt<T>(work: () => T): { value?: T; refusal?: string } {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}
