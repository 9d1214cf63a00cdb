import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Capabilities, capabilitiesSchema, type Problem } from '@toolyard/manifest';

/** A problem, and the file that it is in. */
export interface Fault extends Problem {
  file: string;
}

export const textOf = (path: string): string | undefined =>
  existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : undefined;

/** Undefined for no text, and for text that is not JSON. */
export function jsonOf(text: string | undefined): Record<string, unknown> | undefined {
  try {
    return JSON.parse(text ?? '') ?? undefined;
  } catch {
    return undefined;
  }
}

export const capabilitiesOf = (text: string | undefined): Capabilities | undefined =>
  capabilitiesSchema.safeParse(jsonOf(text)).data;

export const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

export function filesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
}
