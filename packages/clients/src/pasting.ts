// Some clients put a variable's value into the text of their file, and only then parse it as JSON.
import type { Client } from './client.ts';

/** What a server gets of a variable's value. Undefined where the client could no longer read its file. */
export function pastedValue({ secrets }: Client, value: string): string | undefined {
  if (!secrets?.isPastedRaw) return value;
  try {
    return JSON.parse(`"${value}"`);
  } catch {
    return undefined;
  }
}

export const pastingHarm = ({ title }: Client, variable: string): string =>
  `${variable} has a quote, backslash or line break. ${title} pastes a variable into its file as it is, so that would change the value or make the whole file unreadable.`;
