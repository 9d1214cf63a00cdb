import type { Hash } from 'node:crypto';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Layout } from '../repository/repository.ts';
import { contentOf } from './values.ts';

export type Algorithm = 'sha1' | 'sha256';

export const OBJECT_ID: RegExp = /\b(?:[0-9a-f]{64}|[0-9a-f]{40})\b/g;

let crypto: typeof import('node:crypto') | undefined;

export function algorithmOf({ commonDir }: Layout): Algorithm {
  const config = String(contentOf(join(commonDir, 'config')));
  return /^\s*objectformat\s*=\s*sha256/im.test(config) ? 'sha256' : 'sha1';
}

/** Add the object's content to this hash, and its digest is the id that git would give it. */
export function objectHash(algorithm: Algorithm, type: 'blob' | 'tree', size: number): Hash {
  // Loaded on first use, to keep it out of the start-up.
  crypto ??= createRequire(import.meta.url)('node:crypto') as typeof import('node:crypto');
  return crypto.createHash(algorithm).update(`${type} ${size}\0`);
}

/** Stands for the parent of a first commit, and for HEAD before there is one. */
export function emptyTreeOf(layout: Layout): string {
  return objectHash(algorithmOf(layout), 'tree', 0).digest('hex');
}
