import { join } from 'node:path';
import type { NextConfig } from 'next';

const config: NextConfig = {
  poweredByHeader: false,
  serverExternalPackages: ['better-sqlite3'],
  // `next start` cannot serve a standalone build, so that has a folder of its own.
  ...(process.env.TOOLYARD_STANDALONE && {
    output: 'standalone',
    distDir: '.next-standalone',
    outputFileTracingRoot: join(process.cwd(), '../..'),
  }),
};

export default config;
