import { join } from 'node:path';
import { PEERS_FOLDER } from '../peers.ts';

export const JOBS_FOLDER: string = join(PEERS_FOLDER, 'jobs');
/** Two peers that only the jobs need, and npm for its manual. */
export const PACKAGES = {
  'mcp-ripgrep': '0.4.0',
  '@negokaz/excel-mcp-server': '0.12.0',
  npm: '10.8.2',
};

export const installed = (name: keyof typeof PACKAGES, path: string): string =>
  join(JOBS_FOLDER, 'node_modules', name, path);
