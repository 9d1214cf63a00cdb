import assert from 'node:assert/strict';
import type { ServerName } from './servers.ts';

/** Where one script runs. Each script has a fresh copy of the job's material. */
export interface Desk {
  /** The folder with the material. */
  root: string;
  /** The address of npm's manual, on loopback. */
  site: string;
  call(server: ServerName, tool: string, args: object): Promise<string>;
  /** The calls so far were an earlier job, and do not count. */
  countFromHere(): void;
}

/**
 * The calls of a model that makes no mistake. It may use only the job's wording and earlier replies.
 * For a question, it returns the reply that holds the answer.
 */
export type Script = (desk: Desk) => Promise<string>;

export interface Job {
  name: string;
  prepare?(root: string): void;
  ours: Script;
  /** The scripts of other servers by a label, or why there is none. */
  peers: Record<string, Script> | string;
  /** Throws unless the answer, or what is now in `root`, is right. It asks no server. */
  check(answer: string, root: string): void;
}

/** The label of a script that has the official filesystem server alone. */
export const OFFICIAL = 'official';

/** Shows that a reply gave what the next call uses, or what the question asked for. */
export function assertHas(reply: string, parts: string[]): void {
  assert(parts.length > 0);
  assert.deepEqual(
    parts.filter((part) => !reply.includes(part)),
    [],
    'The reply lacks these.',
  );
}

/** The first group of each match. */
export const captures = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), ([, group]) => group as string);
