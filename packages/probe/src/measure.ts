import { createHash } from 'node:crypto';
import { type CapturedTool, canonicalJson, type Measure } from '@toolyard/manifest';

/** Each tool's cost in a model's context, and a digest of its whole definition. */
export async function measureTools(
  tools: readonly CapturedTool[],
): Promise<Record<string, Measure>> {
  // Its vocabulary takes a fifth of a second to load.
  const { countTokens } = await import('gpt-tokenizer/encoding/o200k_base');
  const measures = tools.map((tool) => {
    const { name, description, inputSchema } = tool;
    const shown = JSON.stringify({ name, description, inputSchema });
    const tokens = countTokens(shown, { disallowedSpecial: new Set() });
    const digest = createHash('sha256').update(canonicalJson(tool)).digest('hex').slice(0, 32);
    return [name, { tokens, digest }];
  });
  return Object.fromEntries(measures);
}
