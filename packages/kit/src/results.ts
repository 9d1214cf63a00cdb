import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/server';
import { ToolError } from '@toolyard/host';
import { clip, cutNotice } from './budget.ts';

/**
 * Some clients show a model only `structuredContent` when it is there, and others only `content`.
 * So prose and images go in `content` alone, and a record goes whole in both.
 */
export function toolResult(value: unknown, budget: number): CallToolResult {
  if (typeof value === 'string') return { content: [{ type: 'text', text: fit(value, budget) }] };
  if (Array.isArray(value)) {
    const content = (value as ContentBlock[]).map((block) =>
      block.type === 'text' ? { ...block, text: fit(block.text, budget) } : block,
    );
    return { content };
  }
  const text = JSON.stringify(value);
  if (text.length > budget) {
    // Half a record would be neither JSON nor true to its schema.
    throw new ToolError(`The call ran, but its result is over the limit of ${budget} characters.`, {
      hint: 'Ask for less, or start the server with a higher --max-output.',
    });
  }
  return { content: [{ type: 'text', text }], structuredContent: value as Record<string, unknown> };
}

/** Text only: a 1.x client throws on an error whose structured part misses the output schema. */
export function errorResult(text: string, budget: number): CallToolResult {
  return { content: [{ type: 'text', text: fit(text, budget) }], isError: true };
}

/** The last line of defence, for a tool that did not page its own output. */
export function fit(text: string, budget: number): string {
  if (text.length <= budget) return text;
  const ending = cutNotice(`the whole has ${text.length} characters`, 'Ask for less at once.');
  return clip(text, budget - ending.length) + ending;
}
