import { describeProblem, problemsOf } from './problems.ts';
import { type ServerJson, serverJsonSchema } from './server-json.ts';

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isFields) : []);

/**
 * Reads a listing from elsewhere, and mends what misses today's schema where the meaning is plain.
 * Throws, naming the field, where it is not.
 */
export function readLeniently(value: unknown): { server: ServerJson; isRepaired: boolean } {
  const asGiven = serverJsonSchema.safeParse(value);
  if (asGiven.success) return { server: asGiven.data, isRepaired: false };

  const copy = JSON.parse(JSON.stringify(value ?? null), (_, part) => part ?? undefined);
  if (isFields(copy)) repair(copy);
  const repaired = serverJsonSchema.safeParse(copy);
  if (repaired.success) return { server: repaired.data, isRepaired: true };
  throw new Error(problemsOf(repaired.error).map(describeProblem).join('; '));
}

function repair(server: Fields): void {
  if (isFields(server.repository) && !server.repository.url) delete server.repository;
  for (const key of ['title', 'websiteUrl']) if (server[key] === '') delete server[key];
  for (const entry of listOf(server.packages)) {
    // With no version, the package is just as unpinned, and the listing is valid.
    if (entry.version === 'latest' || entry.version === '') delete entry.version;
    const args = [...listOf(entry.runtimeArguments), ...listOf(entry.packageArguments)];
    args.forEach(repairArgument);
    for (const input of [...args, ...listOf(entry.environmentVariables)]) {
      if (input.format === 'integer') input.format = 'number';
    }
  }
}

function repairArgument(argument: Fields): void {
  argument.type ||= String(argument.name).startsWith('-') ? 'named' : 'positional';
  if (argument.type === 'positional' && argument.value === undefined) {
    argument.valueHint ??= argument.name;
  }
}
