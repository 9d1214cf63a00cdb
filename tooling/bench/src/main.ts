import { execFileSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { benchCatalog } from './catalog.ts';
import { benchCli } from './cli.ts';
import { benchCode } from './code/bench.ts';
import { benchFetch } from './fetch.ts';
import { benchFilesystem } from './filesystem.ts';
import { benchGit } from './git.ts';
import { benchHttp } from './http.ts';
import { benchInstall } from './install.ts';
import { benchJobs } from './jobs/bench.ts';
import { benchKit } from './kit/peers.ts';
import { benchTuning } from './kit/tuning.ts';
import { benchReplicas } from './replicas.ts';
import { benchSite } from './site.ts';
import { benchSqlite } from './sqlite.ts';
import { benchSqliteUndo } from './sqlite-undo.ts';
import { benchTools } from './tools/index.ts';
import { benchTraffic } from './traffic/bench.ts';
import { benchWorkbooks } from './workbooks.ts';

const suites: Record<string, (work: string) => Promise<void>> = {
  jobs: benchJobs,
  filesystem: benchFilesystem,
  http: benchHttp,
  kit: benchKit,
  tuning: benchTuning,
  replicas: benchReplicas,
  sqlite: benchSqlite,
  workbooks: benchWorkbooks,
  'sqlite-undo': benchSqliteUndo,
  git: benchGit,
  fetch: benchFetch,
  code: benchCode,
  traffic: benchTraffic,
  catalog: benchCatalog,
  cli: benchCli,
  site: benchSite,
  install: benchInstall,
  tools: benchTools,
};

const named = process.argv.slice(2);
const unknown = named.find((name) => !suites[name]);
if (unknown)
  throw new Error(`No suite is called ${unknown}. There are: ${Object.keys(suites).join(', ')}`);

const [only] = named;
if (only && named.length === 1) {
  const work = realpathSync(mkdtempSync(join(tmpdir(), 'toolyard-bench-')));
  try {
    await suites[only]?.(work);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
} else {
  console.log(
    `Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}`,
  );
  // A process each, since starting a program gets slower as this one grows.
  for (const name of named.length > 0 ? named : Object.keys(suites)) {
    execFileSync(process.execPath, [import.meta.filename, name], { stdio: 'inherit' });
  }
}
