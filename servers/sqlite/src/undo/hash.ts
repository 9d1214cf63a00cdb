import { createRequire } from 'node:module';

/** Loads node:crypto on first use, which keeps it out of the time to the first query. */
export function hashOf(data: string | Buffer): string {
  const { createHash } = createRequire(import.meta.url)(
    'node:crypto',
  ) as typeof import('node:crypto');
  return createHash('sha256').update(data).digest('base64');
}
