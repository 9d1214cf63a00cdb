/** More than any protocol needs. Without a limit, a deep array would exhaust the stack. */
const MAX_NESTING = 8;

/** The value, or nothing if the text is not JSON. */
export function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The objects of a batch, which may be nested, or the only one. */
export const objectsIn = (value: unknown): Record<string, unknown>[] =>
  ([value] as unknown[])
    .flat(MAX_NESTING)
    .filter((item): item is Record<string, unknown> => typeof item === 'object' && item !== null);
