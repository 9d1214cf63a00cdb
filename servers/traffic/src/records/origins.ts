// Which server a filter's address names.
import { ToolError } from '@toolyard/kit';

/** Each address that a caller may use, with the origin that its requests are recorded under. */
export type Addresses = [address: string, origin: string][];

const hostOf = (address: string): string =>
  address
    .toLowerCase()
    .replace(/^\w+:\/\//, '')
    .replace(/^(127\.0\.0\.1|\[::1\])(?=:|$)/, 'localhost');

/** A route as the tools print it, such as `POST /graphql (Login)`, is often given back as a path. */
export function splitRoute(written: string): {
  method?: string | undefined;
  address: string;
  operation?: string | undefined;
} {
  const [, method, address = written, operation] =
    /^(?:(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS) +)?(\S*\/\S*)( \([\w, ]+\))?$/i.exec(written) ??
    [];
  return { method: method?.toUpperCase(), address, operation };
}

/** Splits what may be a whole address. With no `origins`, it names no server. */
export function splitAddress(
  written: string,
  addresses: Addresses,
): { path: string; origins?: string[] } {
  const [start = '', scheme] = /^(\w+:\/\/)?[^/?]*/.exec(written) ?? [];
  const path = written.slice(start.length) || '/';
  const port = /^:?\d+(\/|$)/.test(written) && `:${start.replace(':', '')}`;
  const origins = addresses.flatMap(([address, origin]) =>
    (port ? address.endsWith(port) : hostOf(address) === hostOf(start)) ? origin : [],
  );
  if (start && origins.length > 0) return { path, origins };
  if (!scheme) return { path: written };
  const known = new Set(addresses.map(([, origin]) => origin));
  if (known.size <= 1 || start.includes('*')) return { path };
  throw new ToolError(`Nothing was recorded for ${start}.`, {
    hint: `Give only the path, or use one of: ${[...known].slice(0, 20).join(', ')}.`,
  });
}
