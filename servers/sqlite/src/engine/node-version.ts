import { createRequire } from 'node:module';
import { UsageError } from '@toolyard/kit';

const NEEDED_NODE_API = 10;

/** better-sqlite3 13 does not fail on an older Node: it crashes. npm gives Node 20 version 12. */
export function assertDriverRuns(): void {
  if (Number(process.versions.napi) >= NEEDED_NODE_API) return;
  const { version } = createRequire(import.meta.url)('better-sqlite3/package.json');
  if (Number.parseInt(version, 10) < 13) return;
  throw new UsageError(
    `This is Node ${process.versions.node}, and the installed better-sqlite3 ${version} needs Node 22.14 or later (on Node 23, 23.6). ` +
      'Use a newer Node. On Node 20, installing this server with npm or npx works too, since they choose an older better-sqlite3.',
  );
}
