import type { Tool as WireTool } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { ToolError } from './errors.ts';
import { didYouMean } from './suggest.ts';

type WireSchema = WireTool['inputSchema'];

interface SchemaNode {
  properties?: Record<string, SchemaNode>;
  items?: SchemaNode;
}

const MAX_REPORTED_ISSUES = 5;

/** JSON Schema without the keywords that make some client drop a tool. zod still enforces them. */
export function portableSchema(schema: z.ZodObject, io: 'input' | 'output'): WireSchema {
  const { $schema: _, ...portable } = z.toJSONSchema(schema, {
    io,
    override: ({ jsonSchema: node }) => {
      if (node.type === 'integer') {
        if (typeof node.exclusiveMinimum === 'number') node.minimum = node.exclusiveMinimum + 1;
        if (typeof node.exclusiveMaximum === 'number') node.maximum = node.exclusiveMaximum - 1;
        if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum;
        if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum;
      }
      delete node.exclusiveMinimum;
      delete node.exclusiveMaximum;
      delete node.additionalProperties;
      delete node.format;
    },
  });
  return portable as WireSchema;
}

/** Validates arguments. Unknown ones are refused, and `null` stands for an absent one. */
export function parseArguments(schema: z.ZodObject, wire: WireSchema, args: unknown): never {
  const parsed = schema.safeParse(withoutNulls(args ?? {}, wire as SchemaNode), {
    error: (issue) => (issue.input === undefined ? 'required' : undefined),
  });
  if (parsed.success) return parsed.data as never;
  const issues = parsed.error.issues
    .slice(0, MAX_REPORTED_ISSUES)
    .map(({ path, message }) => `${z.core.toDotPath(path)}: ${message}`);
  throw new ToolError(`Invalid arguments. ${issues.join('; ')}`);
}

function withoutNulls(value: unknown, { properties, items }: SchemaNode): unknown {
  if (Array.isArray(value)) return items ? value.map((item) => withoutNulls(item, items)) : value;
  if (!properties || typeof value !== 'object' || value === null) return value;
  const kept: Record<string, unknown> = {};
  for (const [name, field] of Object.entries(value)) {
    const property = Object.hasOwn(properties, name) && properties[name];
    if (!property) throw unknownArgument(name, Object.keys(properties));
    if (field !== null) kept[name] = withoutNulls(field, property);
  }
  return kept;
}

function unknownArgument(name: string, known: string[]): ToolError {
  const choices = known.length > 0 ? `Known here: ${known.join(', ')}.` : 'This tool takes none.';
  return new ToolError(`Unknown argument "${name}".`, { hint: didYouMean(name, known) ?? choices });
}
