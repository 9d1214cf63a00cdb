import type { CapturedTool, Finding } from './capabilities.ts';

type Report = (at: string, problem: string) => void;

const ACCEPTED_NAME = /^[\w-]{1,64}$/;
const TOOL_NAME = /^[a-z][a-z0-9_]{0,29}$/;

/** Each of these makes some client or model API drop the tool. */
const UNPORTABLE_KEYWORDS = [
  '$schema',
  '$ref',
  '$defs',
  'allOf',
  'anyOf',
  'oneOf',
  'not',
  'format',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'additionalProperties',
];

/** Finds what would keep a tool from working, or from being judged rightly, in every client. */
export function lintTools(tools: readonly CapturedTool[]): Finding[] {
  const findings: Finding[] = [];
  const seen = new Set<string>();
  for (const tool of tools) {
    const reporter =
      (kind: Finding['kind']): Report =>
      (at, problem) =>
        findings.push({ kind, tool: tool.name, at, problem });
    const [report, advise] = [reporter('schema'), reporter('style')];
    if (!ACCEPTED_NAME.test(tool.name)) report('name', 'Some clients reject this name');
    else if (!TOOL_NAME.test(tool.name)) advise('name', 'Use snake_case and at most 30 characters');
    if (seen.has(tool.name)) report('name', 'Another tool has this name');
    seen.add(tool.name);
    if (!tool.description?.trim()) advise('description', 'Say what the tool does');
    lintAnnotations(tool, advise);
    if (tool.inputSchema.type !== 'object' || !tool.inputSchema.properties) {
      report('inputSchema', 'The root must be an object with properties');
    }
    lintSchema(tool.inputSchema, 'inputSchema', report);
  }
  return findings;
}

function lintAnnotations({ annotations = {} }: CapturedTool, report: Report): void {
  const { readOnlyHint, destructiveHint } = annotations;
  if (readOnlyHint === undefined) report('annotations', 'Set readOnlyHint');
  else if (readOnlyHint && destructiveHint) report('annotations', 'A read cannot be destructive');
  else if (!readOnlyHint && destructiveHint === undefined) {
    report('annotations', 'Set destructiveHint on a tool that writes');
  }
}

function lintSchema(schema: unknown, at: string, report: Report): void {
  if (typeof schema !== 'object' || schema === null) {
    report(at, 'Some clients need a schema with a type');
    return;
  }
  const { type, items, properties } = schema as Record<string, unknown>;
  for (const keyword of UNPORTABLE_KEYWORDS) {
    if (keyword in schema) report(at, `Some clients reject ${keyword}`);
  }
  if (typeof type !== 'string') report(at, 'Some clients need exactly one type');
  if (type === 'array') lintSchema(items, `${at}.items`, report);
  for (const [name, property] of Object.entries(properties ?? {})) {
    lintSchema(property, `${at}.properties.${name}`, report);
  }
}
