import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Launch, RawSession } from '@toolyard/probe';
import { call, memoryOf, open, race } from './measure.ts';
import { node, ourScript } from './peers.ts';
import { reportAmount, reportTimes } from './report.ts';

const ROUNDS = 3;
const ALL = 'SELECT * FROM orders';
/** The import's files, as queries for the shell to write. */
const SPELLINGS = {
  'plain CSV': { separator: ',', query: ALL },
  'CSV with 1.234,50 and 31.12.2024': {
    separator: ';',
    query: `SELECT id, customer, status, replace(format('%,d', id * 7 % 99991), ',', '.') || format(',%02d', id % 100) total,
      quantity, substr(placed, 9) || '.' || substr(placed, 6, 2) || '.' || substr(placed, 1, 4) placed FROM orders`,
  },
};

/** Exports and imports the table of orders. Each run has a new server, whose start is not timed. */
export async function benchFiles(
  work: string,
  database: string,
  launches: { ours: Launch; tools: Launch },
): Promise<void> {
  const vacant = (name: string): string => {
    rmSync(join(work, name), { force: true });
    return join(work, name);
  };
  let peak = 0;
  const timed = async (launch: Launch, tool: string, args: object): Promise<number> => {
    const session = await open(launch);
    const start = performance.now();
    assert.match(await call(session, tool, args), /1,?000,?000/);
    const elapsed = performance.now() - start;
    if (tool === 'import_table') peak = Math.max(peak, peakOfChildren(session));
    await session.close();
    return elapsed;
  };

  const exports = await race(ROUNDS, {
    ours: () => timed(launches.ours, 'export_query', { query: ALL, path: vacant('ours.csv') }),
    peer: () =>
      timed(launches.tools, 'export_csv', {
        database_name: 'tools.db',
        query: ALL,
        file_path: vacant('peer.csv'),
      }),
  });
  reportTimes('Export a million rows of CSV, beside mcp-sqlite-tools', exports, { faster: 1.5 });

  if (spawnSync('sqlite3', ['-version']).error) {
    console.error('The import is not timed: that needs the sqlite3 shell.');
    return;
  }
  const shell = (path: string, ...commands: string[]): void =>
    void execFileSync('sqlite3', ['-csv', path, ...commands], { cwd: work });
  for (const [name, { separator, query }] of Object.entries(SPELLINGS)) {
    const separate = `.separator ${separator}`;
    shell(database, separate, '.headers on', '.once in.csv', query);
    const imports = await race(ROUNDS, {
      ours: () => {
        const args = ['--db-path', vacant('imported.db'), '--files', work];
        const launch = node(ourScript('sqlite'), args, { TOOLYARD_STATE_DIR: join(work, 'state') });
        return timed(launch, 'import_table', { path: 'in.csv', table_name: 't' });
      },
      limit: () => shell(vacant('shell.db'), separate, '.import in.csv t'),
    });
    reportTimes(`Import a million rows of ${name}, beside the sqlite3 shell`, imports, {
      within: 2,
    });
  }
  reportAmount("The SQL process's peak memory in an import", 'MB', { ours: peak }, 200);
}

export function peakOfChildren({ process: { pid } }: RawSession): number {
  if (process.platform !== 'linux') return Number.NaN;
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').trim().split(' ');
  return Math.max(...children.map((child) => memoryOf(Number(child), 'VmHWM')));
}
