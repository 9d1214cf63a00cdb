// What whole jobs cost a model, in calls and tokens. JOB=REGEX picks jobs by name, and TRANSCRIPT=1
// prints every call and reply to stderr.
import { median } from '../measure.ts';
import { CODE_JOBS } from './code.ts';
import { FETCH_JOBS, serveManual } from './fetch.ts';
import { FILE_JOBS } from './filesystem.ts';
import { GIT_JOBS } from './git.ts';
import { OFFICIAL } from './job.ts';
import type { Cost } from './run.ts';
import { SQLITE_JOBS } from './sqlite.ts';
import { TRAFFIC_JOBS } from './traffic.ts';

const JOBS = [
  ...FILE_JOBS,
  ...SQLITE_JOBS,
  ...GIT_JOBS,
  ...FETCH_JOBS,
  ...CODE_JOBS,
  ...TRAFFIC_JOBS,
];
const TARGET = 5;

type Pair = { ours: Cost; peer: Cost };

const row = (...cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);
const whole = (value: number): string => Math.round(value).toLocaleString('en');
const cellsOf = (...costs: Cost[]): string[] =>
  (['calls', 'tokens', 'ms'] as const).map((unit) =>
    costs.map((cost) => whole(cost[unit])).join(' / '),
  );

function table(title: string, ...columns: string[]): void {
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map(() => '---'));
}

function reportMeans(name: string, pairs: Pair[]): void {
  if (pairs.length === 0) return;
  const [calls = 0, tokens = 0, time = 0] = (['calls', 'tokens', 'ms'] as const).map(
    (unit) =>
      pairs.reduce((product, { ours, peer }) => (product * peer[unit]) / ours[unit], 1) **
      (1 / pairs.length),
  );
  const judged = (ratio: number): string =>
    `${ratio.toFixed(2)}× (${TARGET}×: ${ratio >= TARGET ? 'met' : 'MISSED'})`;
  // A few jobs with very large ratios can carry a mean. Of two middle jobs, this is our worse one.
  const middle = 1 / median(pairs.map(({ ours, peer }) => ours.tokens / peer.tokens));
  row(
    name,
    `${pairs.length}`,
    judged(calls),
    judged(tokens),
    `${time.toFixed(2)}×`,
    `${middle.toFixed(2)}×`,
  );
}

export async function benchJobs(work: string): Promise<void> {
  // The tokenizer is large, and would slow every program that another suite starts.
  const { Runner } = await import('./run.ts');
  await using site = await serveManual();
  const runner = new Runner(work, site.url);
  const besideBest: Pair[] = [];
  const besideOfficial: Pair[] = [];
  const alone: string[][] = [];

  table(
    'Whole jobs: ours / the best peer',
    'Job',
    'Peer',
    'Calls',
    'Tokens',
    'Milliseconds',
    'Other scripts: calls, tokens',
  );
  for (const job of JOBS.filter(({ name }) => name.match(process.env.JOB ?? ''))) {
    const ours = await runner.run(job, job.ours);
    if (typeof job.peers === 'string') {
      alone.push([job.name, ...cellsOf(ours), job.peers]);
      continue;
    }
    const peers: (Cost & { label: string })[] = [];
    for (const [label, script] of Object.entries(job.peers))
      peers.push({ label, ...(await runner.run(job, script)) });
    const [best, ...others] = peers.toSorted((a, b) => a.calls * a.tokens - b.calls * b.tokens);
    if (!best) throw new Error(`${job.name} has no peer, and does not say why.`);
    besideBest.push({ ours, peer: best });
    const official = peers.find(({ label }) => label === OFFICIAL);
    if (official) besideOfficial.push({ ours, peer: official });
    const rest = others.map(({ label, calls, tokens }) => `${label}: ${calls}, ${whole(tokens)}`);
    row(job.name, best.label, ...cellsOf(ours, best), rest.join('; '));
  }

  table(
    "The peer's cost over ours, by geometric mean",
    'Beside',
    'Jobs',
    'Calls',
    'Tokens',
    'Time',
    'Tokens of the median job',
  );
  reportMeans('The best peer of each job', besideBest);
  reportMeans('The official filesystem server alone', besideOfficial);
  table('Jobs with no peer, outside the means', 'Job', 'Calls', 'Tokens', 'Milliseconds', 'Why');
  for (const cells of alone) row(...cells);
  table('Tool lists, which a conversation pays for besides', 'Server', 'Tokens');
  for (const [server, tokens] of runner.toolLists) row(server, whole(tokens));
}
