import type { Tool as WireTool } from '@modelcontextprotocol/server';
import { ToolError } from '@toolyard/host';
import * as z from 'zod';
import { didYouMean } from './suggest.ts';

type WireSchema = WireTool['inputSchema'];

interface SchemaNode {
  type?: string;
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

/** Validates arguments. Unknown ones are refused, `null` stands for an absent one, and plain slips of type are mended. */
export function parseArguments(schema: z.ZodObject, wire: WireSchema, args: unknown): never {
  const parsed = schema.safeParse(tidied(args ?? {}, wire as SchemaNode), {
    error: (issue) => (issue.input === undefined ? 'required' : undefined),
  });
  if (parsed.success) return parsed.data as never;
  const issues = parsed.error.issues
    .slice(0, MAX_REPORTED_ISSUES)
    .map(
      ({ path, message }) => `${z.core.toDotPath(path)}: ${message.replace('Invalid input: ', '')}`,
    );
  throw new ToolError(`Invalid arguments. ${issues.join('; ')}`);
}

/** Models often quote a number or a switch, or give one string for a list of them. */
function fromText(text: string, { type, items }: SchemaNode): unknown {
  if (type === 'boolean' && /^(true|false)$/.test(text)) return text === 'true';
  if ((type === 'integer' || type === 'number') && /^-?\d{1,15}(\.\d+)?$/.test(text))
    return Number(text);
  // An empty one may mean no item or all, and one in brackets may be a list in JSON.
  return items?.type === 'string' && /^[^[]/.test(text) ? [text] : text;
}

function tidied(value: unknown, schema: SchemaNode): unknown {
  const { properties, items } = schema;
  if (typeof value === 'string') return fromText(value, schema);
  if (Array.isArray(value)) return items ? value.map((item) => tidied(item, items)) : value;
  if (!properties || typeof value !== 'object' || value === null) return value;
  const kept: Record<string, unknown> = {};
  for (const [name, field] of Object.entries(value)) {
    const property = Object.hasOwn(properties, name) && properties[name];
    if (!property) throw unknownArgument(name, Object.keys(properties));
    if (field !== null) kept[name] = tidied(field, property);
  }
  return kept;
}

function unknownArgument(name: string, known: string[]): ToolError {
  const choices = known.length > 0 ? `Known here: ${known.join(', ')}.` : 'This tool takes none.';
  return new ToolError(`Unknown argument "${name}".`, { hint: didYouMean(name, known) ?? choices });
}
