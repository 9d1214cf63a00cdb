interface Times {
  ours: number;
  peer?: number;
  /** What the job takes with no server around it. */
  limit?: number;
}

/** How many times faster than the peer we must be, or how near to the limit. */
type Target = { faster?: number; within?: number };

export const TWICE: Target = { faster: 2 };

const figure = (value: number): string => (value >= 100 ? value.toFixed(0) : value.toPrecision(3));
const verdict = (isMet: boolean): string => (isMet ? 'met' : 'MISSED');

function row(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function heading(title: string): void {
  console.log(`\n### ${title}\n`);
  row('Measure', 'Ours', 'Peer', 'Limit', 'Ratio', 'Target');
  console.log('|---|---|---|---|---|---|');
}

export function reportTimes(name: string, { ours, peer, limit }: Times, target?: Target): void {
  const ratios = [
    peer && `${figure(peer / ours)}× the peer's speed`,
    limit && `${figure(ours / limit)}× the limit's time`,
  ];
  const { faster, within } = target ?? {};
  const judged = [
    faster && `${faster}×: ${verdict((peer ?? 0) / ours >= faster)}`,
    within && `within ${within}×: ${verdict(ours / (limit ?? 0) <= within)}`,
  ]
    .filter(Boolean)
    .join(', ');
  const times = [ours, peer, limit].map((ms) => (ms ? `${figure(ms)} ms` : ''));
  row(name, ...times, ratios.filter(Boolean).join(', '), judged);
}

export function reportAmount(
  name: string,
  unit: string,
  { ours, peer }: Times,
  atMost?: number,
): void {
  const amounts = [ours, peer].map((value) =>
    value === undefined ? '' : `${Math.round(value)} ${unit}`,
  );
  row(
    name,
    ...amounts,
    '',
    '',
    atMost === undefined ? '' : `at most ${atMost}: ${verdict(ours <= atMost)}`,
  );
}

export function reportRates(
  name: string,
  { ours, peer, limit }: Required<Times>,
  faster: number,
): void {
  const rates = [ours, peer, limit].map((rate) => `${Math.round(rate)} calls/s`);
  row(
    name,
    ...rates,
    `${figure(ours / peer)}× the peer's speed`,
    `${faster}×: ${verdict(ours / peer >= faster)}`,
  );
}
