// A step of its own, because the benchmark itself runs with no network.
import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { download } from '@toolyard/release/local-registry';
import {
  CLIENTS_FOLDER,
  MIRROR_FOLDER,
  OFFICIAL_FILESYSTEM,
  PEERS,
  PEERS_FOLDER,
  REAL_CLIENTS,
  TOP,
} from './peers.ts';

// The clients' install scripts put their own programs in place.
const [cwd, dependencies, flags] =
  process.argv[2] === 'clients'
    ? [CLIENTS_FOLDER, REAL_CLIENTS, '']
    : [PEERS_FOLDER, PEERS, '--ignore-scripts'];

mkdirSync(cwd, { recursive: true });
writeFileSync(join(cwd, 'package.json'), JSON.stringify({ private: true, dependencies }));
execSync(`npm install ${flags} --no-audit --no-fund --loglevel=error`, { cwd, stdio: 'inherit' });

if (cwd === PEERS_FOLDER) {
  const ours = JSON.parse(readFileSync(join(TOP, 'servers/filesystem/package.json'), 'utf8'));
  download(MIRROR_FOLDER, {
    ...ours.dependencies,
    ...ours.optionalDependencies,
    [OFFICIAL_FILESYSTEM]: PEERS[OFFICIAL_FILESYSTEM],
  });
}
