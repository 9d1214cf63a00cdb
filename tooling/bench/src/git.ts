import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Launch } from '@toolyard/probe';
import { pathOf } from './git-corpus.ts';
import {
  afterStart,
  call,
  FIRST_CALLS,
  listSize,
  median,
  open,
  race,
  timeStart,
} from './measure.ts';
import { gitPeer, node, ourScript } from './peers.ts';
import { heading, reportAmount, reportTimes, TWICE } from './report.ts';

/** In a process of its own: a benchmark that had grown large would be slow to start bare git. */
function generate(...args: [string, number, number]): void {
  const script = `(await import('${import.meta.resolve('./git-corpus.ts')}')).makeRepository(...${JSON.stringify(args)})`;
  execFileSync(process.execPath, ['--input-type=module', '-e', script]);
}

export async function benchGit(work: string): Promise<void> {
  for (const [commits, files] of [
    [300, 200],
    [50_000, 20_000],
  ] as const) {
    const root = join(work, `${commits}`);
    generate(root, commits, files);
    heading(
      `Git, ${commits.toLocaleString('en')} commits and ${files.toLocaleString('en')} files, beside @cyanheads/git-mcp-server`,
    );
    const launches = {
      ours: node(ourScript('git'), ['-r', root]),
      peer: gitPeer(work),
    };
    if (commits === 300) {
      const starts = await race(20, {
        ours: () => timeStart(launches.ours, 'git_status', {}),
        peer: () => timeStart(launches.peer, 'git_status', { path: root }),
      });
      reportTimes('Start, to the first answer', starts, TWICE);
    }
    await benchReads(root, launches, commits === 300 ? FIRST_CALLS : 10);
  }
}

async function benchReads(
  path: string,
  launches: { ours: Launch; peer: Launch },
  rounds: number,
): Promise<void> {
  const file = pathOf(7);
  const bare = (args: string[]) => () =>
    promisify(execFile)('git', ['--no-optional-locks', ...args], { cwd: path, maxBuffer: 2 ** 30 });
  const reads: [string, string, object, object | undefined, string[]][] = [
    ['Status', 'git_status', {}, {}, ['status']],
    ['Log of 100', 'git_log', { max_count: 100 }, { maxCount: 100 }, ['log', '-100']],
    ['Diff', 'git_diff', { target: 'HEAD' }, {}, ['diff', 'HEAD']],
    ['Show', 'git_show', { revision: 'HEAD' }, { object: 'HEAD' }, ['show']],
    [
      'Search',
      'git_grep',
      { pattern: 'change 12[0-9]$' },
      undefined,
      ['grep', '-nE', 'change 12[0-9]$'],
    ],
    [
      'Log of a file',
      'git_log',
      { paths: [file] },
      undefined,
      ['log', '-10', '--follow', '--', file],
    ],
    [
      'History of lines',
      'git_line_history',
      { path: file, start_line: 31, end_line: 32 },
      undefined,
      ['log', '-10', `-L31,32:${file}`],
    ],
    [
      'Hotspots',
      'git_hotspots',
      {},
      undefined,
      ['log', '-5000', '--name-only', '--no-renames', '--format='],
    ],
  ];
  for (const [name, tool, args, peerArgs, command] of reads) {
    const times = await afterStart(launches, ({ ours, peer }) =>
      race(peerArgs ? rounds : Math.ceil(rounds / 4), {
        ours: () => call(ours, tool, args),
        limit: bare(command),
        ...(peerArgs && { peer: () => call(peer, tool, { path, ...peerArgs }) }),
      }),
    );
    reportTimes(name, times, { within: 1.3, ...(peerArgs && TWICE) });
  }

  const [ours, peer] = [await open(launches.ours), await open(launches.peer)];
  for (const [name, tool, command] of [
    ['Blame', 'git_blame', ['blame']],
    ['Related files', 'git_related', undefined],
  ] as const) {
    // Each round takes a file that has not been asked about.
    const again: number[] = [];
    const first = async (round: number): Promise<number> => {
      const times = [];
      for (let ask = 0; ask < 2; ask++) {
        const start = performance.now();
        assert(await call(ours, tool, { path: pathOf(10 + round) }));
        times.push(performance.now() - start);
      }
      again.push(times[1] as number);
      return times[0] as number;
    };
    const limit = (round: number): unknown => command && bare([...command, pathOf(10 + round)])();
    const times = await race(Math.ceil(rounds / 3), { ours: first, limit });
    reportTimes(name, command ? times : { ours: times.ours }, command && { within: 1.3 });
    reportTimes(
      `${name} again, beside the first time`,
      { ours: median(again), peer: times.ours },
      { faster: 10 },
    );
  }
  const sizes = { ours: await listSize(ours), peer: await listSize(peer) };
  if (rounds === FIRST_CALLS) reportAmount('Tool list', 'characters', sizes, 14_000);
  await Promise.all([ours.close(), peer.close()]);
}
