// A step of its own, because the benchmark itself runs with no network.
import { execSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PEERS, PEERS_FOLDER } from './peers.ts';

mkdirSync(PEERS_FOLDER, { recursive: true });
writeFileSync(
  join(PEERS_FOLDER, 'package.json'),
  JSON.stringify({ private: true, dependencies: PEERS }),
);
execSync('npm install --ignore-scripts --no-audit --no-fund --loglevel=error', {
  cwd: PEERS_FOLDER,
  stdio: 'inherit',
});
