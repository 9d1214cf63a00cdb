// A step of its own, because the jobs run with no network.
import { execSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { JOBS_FOLDER as cwd, PACKAGES as dependencies } from './packages.ts';

mkdirSync(cwd, { recursive: true });
writeFileSync(join(cwd, 'package.json'), JSON.stringify({ private: true, dependencies }));
execSync('npm install --ignore-scripts --no-audit --no-fund --loglevel=error', {
  cwd,
  stdio: 'inherit',
});
