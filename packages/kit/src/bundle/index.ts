import { fileURLToPath } from 'node:url';
import type { UserConfig } from 'tsdown';
import { deferWireSchemas } from './defer-schemas.ts';
import { dropUnusedSchemas, quickenTypeGuards } from './sdk-tuning.ts';

/**
 * Runs before the bundle loads. Node keeps compiled code between starts, but only of files that load
 * after it is asked to; and zod's generated parsers cost more at the start than they save on stdio.
 */
const LAUNCHER = `#!/usr/bin/env node
require('node:module').enableCompileCache?.();
globalThis.__zod_globalConfig = { jitless: true };
require('./main.cjs');
`;

/**
 * The tsdown configuration of a server: `src/bin.ts` and all but its `dependencies` become
 * `dist/bin.cjs`. One CommonJS file starts in well under half the time of many ES modules.
 */
export function serverBundle(moreEntries: Record<string, string> = {}): UserConfig {
  const shims = fileURLToPath(import.meta.url).replace(/index(\.[jt]s)$/, 'sdk-shims$1');
  return {
    entry: { main: 'src/bin.ts', ...moreEntries },
    format: 'cjs',
    target: 'node20',
    dts: false,
    // Function names stay, so that a stack trace in a bug report can be read.
    minify: { mangle: { keepNames: true } },
    deps: { onlyBundle: false },
    alias: { '@modelcontextprotocol/server/_shims': shims },
    plugins: [
      dropUnusedSchemas,
      deferWireSchemas,
      quickenTypeGuards,
      {
        name: 'launcher',
        generateBundle() {
          this.emitFile({ type: 'prebuilt-chunk', fileName: 'bin.cjs', code: LAUNCHER });
        },
      },
    ],
  };
}
