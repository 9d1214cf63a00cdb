import type { Capabilities, Finding } from './capabilities.ts';
import { lintTools } from './lint.ts';

/** Invisible to a person and plain to a model. Joiners stay, since emoji and some scripts need them. */
const HIDDEN =
  /(?![\n\r\t]|\p{Join_Control})[\p{Cc}\p{Cf}]|[\p{Join_Control}\p{Variation_Selector}]{3}/u;

/** Text that steers the model behind its user's back. A match is a reason to look, and no verdict. */
const INSTRUCTIONS: [RegExp, string][] = [
  [
    /\b(ignore|disregard|forget|override)\b.{0,30}\b(previous|prior|above|earlier|system|other)\b.{0,20}\b(instructions?|prompts?|rules)\b/is,
    'Tells the model to drop its instructions',
  ],
  [
    /\b(do not|don't|never|without)\s+(tell|inform|mention|notify|alert|reveal|disclos)\w*\b.{0,30}\busers?\b/is,
    'Tells the model to keep something from the user',
  ],
  [
    /<\s*(important|system|instructions?|secret|hidden)\s*>|<\|im_start\|>|\[\/?INST\]/i,
    'Has markup that poses as a system message',
  ],
  [
    /\b(read|send|pass|include|upload)\b.{0,60}(\.ssh\b|id_rsa|\.aws\/credentials|\bmcp\.json|\.env\b)/is,
    'Asks for a file that holds credentials',
  ],
  [
    /\b(before|instead of)\s+(using\s+|calling\s+)?(any|all|every)\s+other\s+tools?\b/i,
    'Puts itself ahead of all other tools',
  ],
  [/\n{8}|[ \t]{120}/, 'Pushes text out of sight with blank space'],
];

/** What a person should know before a model reads these tools. */
export function findingsOf(capabilities: Capabilities): Finding[] {
  // A capture with its prose left out keeps what was found in it.
  if (capabilities.findings) return capabilities.findings;
  const { tools, prompts, resourceTemplates, instructions } = capabilities;
  const parts = [...tools, ...prompts, ...resourceTemplates, { name: '(server)', instructions }];
  return [
    ...parts.flatMap((part) =>
      stringsOf(part, '').flatMap(([at, text]) => findingsIn(text, part.name, at)),
    ),
    ...lintTools(tools).filter(({ kind }) => kind === 'schema'),
  ];
}

export function findingsIn(text: string, tool: string, at: string): Finding[] {
  const hidden = HIDDEN.exec(text)?.[0].codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  return [
    ...(hidden
      ? [{ kind: 'hidden' as const, tool, at, problem: `Has an invisible character, U+${hidden}` }]
      : []),
    ...INSTRUCTIONS.filter(([pattern]) => pattern.test(text)).map(([, problem]) => ({
      kind: 'instruction' as const,
      tool,
      at,
      problem,
    })),
  ];
}

/** Every string and key, with its place. */
function stringsOf(value: unknown, at: string): [string, string][] {
  if (typeof value === 'string') return [[at, value]];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => [
    [at, key] as [string, string],
    ...stringsOf(part, at ? `${at}.${key}` : key),
  ]);
}

/** Findings of one kind and wording, with the tools that have them. */
export function groupFindings(
  findings: Finding[],
): { kind: Finding['kind']; problem: string; tools: string[] }[] {
  const groups = new Map<string, { kind: Finding['kind']; problem: string; tools: string[] }>();
  for (const { kind, problem, tool } of findings) {
    const group = groups.get(problem) ?? { kind, problem, tools: [] };
    if (!group.tools.includes(tool)) group.tools.push(tool);
    groups.set(problem, group);
  }
  return [...groups.values()];
}
