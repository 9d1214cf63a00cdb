import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { type ReadOptions, readDocument, toMarkdown } from '../src/index.ts';

export const sample = (name: string): Buffer =>
  readFileSync(join(import.meta.dirname, 'samples', name));

export async function markdownOf(
  content: Uint8Array | string,
  options?: ReadOptions,
): Promise<string> {
  return toMarkdown(
    await readDocument(typeof content === 'string' ? Buffer.from(content) : content, options),
  );
}

export function zipOf(members: Record<string, string | Uint8Array>): Uint8Array {
  const entries = Object.entries(members).map(([name, content]) => [
    name,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return zipSync(Object.fromEntries(entries));
}
