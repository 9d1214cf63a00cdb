import type { Client, Configured } from './client.ts';
import { mapValues } from './server.ts';

/**
 * An entry as its client would use it, with references replaced through `lookUp`. `unset` names
 * those that have no value.
 */
export function expand(
  client: Client,
  configured: Configured,
  lookUp: (name: string) => string | undefined,
): { expanded: Configured; unset: string[] } {
  const unset = new Set<string>();
  const read = (name: string, fallback?: string): string => {
    const value = lookUp(name) ?? fallback;
    if (value === undefined) unset.add(name);
    return value ?? '';
  };
  const fill = (text: string): string =>
    client.references
      ? text.replace(client.references, (...match) => {
          const { name, fallback } = match.at(-1) as { name: string; fallback?: string };
          return read(name, fallback);
        })
      : text;

  const {
    command,
    args,
    env,
    cwd,
    envFile,
    url,
    headers,
    forwarded = [],
    forwardedHeaders = {},
  } = configured;
  const passedOn = Object.fromEntries(forwarded.map((name) => [name, read(name)]));
  const expanded = {
    ...configured,
    command: command && fill(command),
    args: args.map(fill),
    env: command ? { ...mapValues(env, fill), ...passedOn } : {},
    cwd: cwd && fill(cwd),
    envFile: envFile && fill(envFile),
    url: url && fill(url),
    headers: {
      ...mapValues(headers, fill),
      ...mapValues(forwardedHeaders, ({ variable, prefix }) => prefix + read(variable)),
    },
  };
  return { expanded, unset: [...unset] };
}
