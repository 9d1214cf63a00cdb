// Next.js with its telemetry off. A variable in a package script would not work on Windows.
import { createRequire } from 'node:module';

process.env.NEXT_TELEMETRY_DISABLED = '1';
// Only a site that is started from here may offer this checkout's builds.
process.env.TOOLYARD_LOCAL ??= '1';
createRequire(import.meta.url)('next/dist/bin/next');
