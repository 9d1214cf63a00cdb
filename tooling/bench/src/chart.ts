// Draws docs/performance.svg from the tables of docs/performance.md that end in a Ratio column.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TOP } from './peers.ts';

const [WIDTH, ROW, LEVEL, PER_DOUBLING] = [780, 22, 440, 52];
const TICKS = [0.5, 1, 2, 4, 8, 16, 32];

const rows: { label: string; ratio: number }[] = [];
let [section, hasRatios] = ['', false];
for (const line of readFileSync(join(TOP, 'docs/performance.md'), 'utf8').split('\n')) {
  section = /^## (.*)/.exec(line)?.[1] ?? section;
  const cells = line
    .split('|')
    .slice(1, -1)
    .map((cell) => cell.trim());
  hasRatios = cells.length > 0 && (hasRatios || cells.at(-1) === 'Ratio');
  const ratio = Number.parseFloat(cells.at(-1) ?? '');
  if (hasRatios && ratio)
    rows.push({ label: `${section}: ${cells[0]?.replaceAll('`', '')}`, ratio });
}
rows.sort((a, b) => b.ratio - a.ratio);

const x = (ratio: number): number => Math.round(LEVEL + Math.log2(ratio) * PER_DOUBLING);
const height = (rows.length + 3) * ROW;
const ticks = TICKS.map(
  (tick) =>
    `<path d="M${x(tick)} ${2 * ROW + 4}V${height - 8}" stroke="${tick === 1 ? '#53625e' : '#dfe5e3'}"/><text x="${x(tick)}" y="${2 * ROW}" text-anchor="middle">${tick}×</text>`,
);
const bars = rows.map(({ label, ratio }, index) => {
  const y = (index + 3) * ROW;
  const fill = ratio >= 2 ? '#2a9d87' : ratio >= 1 ? '#8fa3a0' : '#d9731f';
  const [from, to] = [Math.min(LEVEL, x(ratio)), Math.max(LEVEL, x(ratio))];
  return `<text x="12" y="${y}">${label}</text><rect x="${from}" y="${y - 12}" width="${to - from || 1}" height="14" fill="${fill}"/><text x="${to + 6}" y="${y}">${ratio}</text>`;
});
const title = 'Times as fast as the fastest peer';
writeFileSync(
  join(TOP, 'docs/performance.svg'),
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="13" fill="#16201e">
<title>${title}</title><rect width="100%" height="100%" fill="#fff"/><text x="12" y="${ROW}" font-weight="bold">${title}</text>
${[...ticks, ...bars].join('\n')}
</svg>\n`,
);
