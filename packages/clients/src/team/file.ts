import { serverJsonSchema } from '@toolyard/manifest';
import * as z from 'zod';
import { Refusal } from '../refusal.ts';
import { MAX_SERVERS } from './link.ts';
import { assertSound, type TeamServer } from './server.ts';

const FORMAT = 1;

/** A server as the file has it, under its name. The short parts come first, for a reviewer. */
export function teamEntryOf(server: TeamServer): Record<string, unknown> {
  const { listing, version, method, values, ask, args, remote, tools } = server;
  const settings = Object.entries({ values, ask, args }).filter(
    ([, part]) => Object.keys(part ?? {}).length > 0,
  );
  return {
    listing,
    version,
    method,
    ...Object.fromEntries(settings),
    ...(remote ? { remote } : { package: server.package }),
    ...(tools && { tools }),
  };
}

/** The text of a team's file. Throws a `Refusal` where two servers have one name. */
export function writeTeam(servers: TeamServer[]): string {
  const twice = servers.find(({ name }, at) => servers.findIndex((s) => s.name === name) < at);
  if (twice) throw new Refusal(`Two servers are called ${twice.name}. Give one another name.`);
  const entries = servers.map((server) => [server.name, teamEntryOf(server)]);
  return `${JSON.stringify({ format: FORMAT, servers: Object.fromEntries(entries) }, null, 2)}\n`;
}

/** The servers of a team's file, given as parsed JSON. Throws a `Refusal` that names each mistake. */
export function readTeam(data: unknown): TeamServer[] {
  const format = (data as { format?: unknown } | null | undefined)?.format;
  if (typeof format === 'number' && format > FORMAT)
    throw new Refusal(`It is in format ${format}, which needs a newer Toolyard.`);
  const parsed = fileSchema().safeParse(data);
  if (!parsed.success) {
    const lines = parsed.error.issues.map(
      ({ path, message }) => `${z.core.toDotPath(path) || 'The file'}: ${message}`,
    );
    throw new Refusal(lines.join('\n'));
  }
  const servers = Object.entries(parsed.data.servers).map(([name, entry]) => ({ name, ...entry }));
  if (servers.length > MAX_SERVERS)
    throw new Refusal(`It has ${servers.length} servers, and the limit is ${MAX_SERVERS}.`);
  const problems = servers.flatMap((server) => {
    try {
      assertSound(server);
      return [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return `servers.${server.name}: ${error.message}`;
    }
  });
  if (problems.length > 0) throw new Refusal(problems.join('\n'));
  return servers;
}

/** Made on use, so that a page which only writes the file carries no zod. */
function fileSchema(): z.ZodType<{ servers: Record<string, Omit<TeamServer, 'name'>> }> {
  const { name, packages, remotes } = serverJsonSchema.shape;
  const text = z.string().min(1);
  // By hand, people write `true` or `"docs"` for a list of one text.
  const answers = z.preprocess(
    (value) => [value].flat().map((item) => (typeof item === 'object' ? item : String(item))),
    z.array(text).min(1),
  );
  // Strict, because a misspelt "values" would otherwise drop a setting such as read-only.
  const entry = z.strictObject({
    listing: name,
    version: text,
    method: text,
    values: z.record(z.string(), answers).optional(),
    ask: z.array(text).optional(),
    args: z.array(text).optional(),
    package: packages.unwrap().element.optional(),
    remote: remotes.unwrap().element.optional(),
    tools: z.record(z.string(), text).optional(),
  });
  return z.object({ format: z.literal(FORMAT), servers: z.record(z.string(), entry) });
}
