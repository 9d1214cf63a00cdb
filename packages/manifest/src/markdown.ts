import { type CapturedTool, effectOf } from './capabilities.ts';

/** The table of tools for a README. `?` marks an optional argument. */
export function toolTable(tools: readonly CapturedTool[]): string {
  const rows = tools.map((tool) => {
    const required = (tool.inputSchema.required ?? []) as string[];
    const names = Object.keys(tool.inputSchema.properties ?? {}).map(
      (name) => `\`${name}${required.includes(name) ? '' : '?'}\``,
    );
    const description = (tool.description ?? '').replace(/\s+/g, ' ').replace(/[|*<]/g, '\\$&');
    return `| \`${tool.name}\` | ${effectOf(tool)} | ${names.join(', ')} | ${description} |`;
  });
  return ['| Tool | Effect | Arguments | What it does |', '|---|---|---|---|', ...rows].join('\n');
}
