import { execFileSync } from 'node:child_process';
import { delimiter, dirname, join } from 'node:path';
import type { Launch } from '@toolyard/probe';
import { rgPath } from '@vscode/ripgrep';
import { CODE_FOLDER } from '../code/projects.ts';
import { gitPeer, node, OFFICIAL_FILESYSTEM, ourScript, peerScript } from '../peers.ts';
import { installed } from './packages.ts';

export interface Place {
  root: string;
  /** For what a server keeps to itself. */
  home: string;
  site: string;
}

export const DATABASE = 'shop.db';
export const HAR = 'session.har';

function codegraph({ root, home }: Place): Launch {
  const script = join(CODE_FOLDER, 'node_modules/@colbymchenry/codegraph/npm-shim.js');
  const env = {
    HOME: home,
    DO_NOT_TRACK: '1',
    CODEGRAPH_NO_DAEMON: '1',
    // It lists only the first by default, whose answers are far longer.
    CODEGRAPH_MCP_TOOLS: 'explore,node,callers',
  };
  execFileSync(process.execPath, [script, 'init'], {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: 'pipe',
  });
  return node(script, ['serve', '--mcp', '--path', root], env);
}

/** Ours come first, and run with their default settings. */
export const SERVERS = {
  filesystem: ({ root, home }) => node(ourScript('filesystem'), [root, '--state-dir', home]),
  sqlite: ({ root, home }) =>
    node(ourScript('sqlite'), [join(root, DATABASE), '--files', root, '--state-dir', home]),
  git: ({ root, home }) => node(ourScript('git'), [root, '--state-dir', home]),
  fetch: ({ site }) => node(ourScript('fetch'), ['--allow-host', new URL(site).host]),
  code: ({ root }) => node(ourScript('code'), [root]),
  traffic: ({ root }) => node(ourScript('traffic'), ['--har', join(root, HAR)]),

  official: ({ root }) => node(peerScript(OFFICIAL_FILESYSTEM, 'dist/index.js'), [root]),
  'mcp-ripgrep': ({ root }) => ({
    ...node(installed('mcp-ripgrep', 'dist/index.js'), [], {
      PATH: dirname(rgPath) + delimiter + process.env.PATH,
    }),
    cwd: root,
  }),
  'mcp-sqlite-tools': ({ root }) => ({
    ...node(peerScript('mcp-sqlite-tools', 'dist/index.js'), [], { SQLITE_DEFAULT_PATH: root }),
    cwd: root,
  }),
  dbhub: ({ root }) =>
    node(peerScript('@bytebase/dbhub', 'dist/index.js'), [
      '--transport',
      'stdio',
      '--dsn',
      `sqlite://${join(root, DATABASE)}`,
    ]),
  'excel-mcp-server': () => node(installed('@negokaz/excel-mcp-server', 'dist/launcher.js'), []),
  // Its terser setting, `minimal`, leaves out the diffs and commits that the jobs ask for.
  cyanheads: ({ home }) => gitPeer(home),
  tokenizin: () => node(peerScript('@tokenizin/mcp-npx-fetch', 'dist/index.js'), []),
  kazuph: () =>
    node(peerScript('@kazuph/mcp-fetch', 'dist/index.js'), [], {
      MCP_FETCH_DISABLE_SSRF_GUARD: '1',
    }),
  codegraph,
} satisfies Record<string, (place: Place) => Launch>;

export type ServerName = keyof typeof SERVERS;
