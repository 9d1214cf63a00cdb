// What can be told from captured tools. Kept apart from the schema, so a page loads no zod for it.
import type { Capabilities, CapturedTool } from './capabilities.ts';

/** What `measures` are counted with. Other models' tokenizers give somewhat different counts. */
export const TOKENIZER = 'o200k_base';

/** `write` only adds; `destroy` may overwrite or remove what was there. */
export type Effect = 'read' | 'write' | 'destroy';

/** A tool with no hints may destroy: that is the protocol's default. */
export function effectOf({ annotations }: Pick<CapturedTool, 'annotations'>): Effect {
  if (annotations?.readOnlyHint) return 'read';
  return annotations?.destructiveHint === false ? 'write' : 'destroy';
}

/** The characters that a tool list takes on the wire. */
export function toolListSize(tools: readonly unknown[]): number {
  return JSON.stringify({ tools }).length;
}

/** What all of a server's tools cost in a model's context, if that was measured. */
export function tokensOf({ measures }: Pick<Capabilities, 'measures'>): number | undefined {
  return measures && Object.values(measures).reduce((sum, { tokens }) => sum + tokens, 0);
}

export interface ToolArgument {
  name: string;
  type: string;
  isRequired: boolean;
  description: string | undefined;
  /** Of an object, or of each object in a list. */
  fields: ToolArgument[];
}

type Schema = Record<string, unknown>;

const MAX_DEPTH = 4;
const schemaOf = (value: unknown): Schema =>
  typeof value === 'object' && value ? (value as Schema) : {};

/** A schema's properties. The schema is a stranger's, and may have any shape. */
export function argumentsOf(schema: unknown, depth = 0): ToolArgument[] {
  const { properties, required } = schemaOf(schema);
  return Object.entries(depth < MAX_DEPTH ? schemaOf(properties) : {}).map(([name, property]) => {
    const { description, items } = schemaOf(property);
    return {
      name,
      type: typeOf(property, depth),
      isRequired: Array.isArray(required) && required.includes(name),
      description: typeof description === 'string' ? description : undefined,
      fields: argumentsOf(items ?? property, depth + 1),
    };
  });
}

function typeOf(schema: unknown, depth: number): string {
  const { type, items, enum: choices, anyOf, oneOf } = schemaOf(schema);
  const options = anyOf ?? oneOf;
  if (Array.isArray(choices)) return choices.map((choice) => JSON.stringify(choice)).join(' | ');
  if (depth > MAX_DEPTH) return 'any';
  if (Array.isArray(options))
    return [...new Set(options.map((option) => typeOf(option, depth + 1)))].join(' | ');
  if (items)
    return typeOf(items, depth + 1)
      .replace(/^.*\|.*$/, '($&)')
      .concat('[]');
  return (
    [type]
      .flat()
      .filter((name) => typeof name === 'string')
      .join(' | ') || 'any'
  );
}

/** The tool names that more than one of these servers offers, each with those servers. */
export function collisionsOf(servers: { name: string; tools: string[] }[]): [string, string[]][] {
  const owners = new Map<string, string[]>();
  for (const { name, tools } of servers) {
    for (const tool of new Set(tools)) owners.set(tool, [...(owners.get(tool) ?? []), name]);
  }
  return [...owners].filter(([, names]) => names.length > 1);
}

/** Such as `read_file(path: string, head?: number) [read]`. */
export function signatureOf(tool: CapturedTool): string {
  const args = argumentsOf(tool.inputSchema).map(
    ({ name, type, isRequired }) => `${name}${isRequired ? '' : '?'}: ${type}`,
  );
  return `${tool.name}(${args.join(', ')}) [${effectOf(tool)}]`;
}
