// Scores the fetch server's main content beside Defuddle's and Readability's, by page type.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { call, open } from './measure.ts';
import { type Page, readPages, servePages } from './pages.ts';
import { node, ourScript, PEERS_FOLDER, peerScript } from './peers.ts';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name a folder with ID.html.gz files and truth.json.gz.');

const requirePeer = createRequire(join(PEERS_FOLDER, 'package.json'));
const { parseHTML } = requirePeer('linkedom');
const { Defuddle } = requirePeer(peerScript('defuddle', 'dist/node.js'));
const { Readability } = requirePeer('@mozilla/readability');
const Turndown = requirePeer('turndown');

function wordCounts(markdown: string): Map<string, number> {
  const visible = markdown.replace(/!\[[^\]]*\]\([^)]*\)/g, '').replace(/\]\([^)]*\)/g, ']');
  const counts = new Map<string, number>();
  for (const word of visible.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [])
    counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

const sum = (values: Iterable<number>): number => [...values].reduce((a, b) => a + b, 0);

function f1(output: string, truth: string): number {
  const [given, wanted] = [wordCounts(output), wordCounts(truth)];
  const shared = sum([...given].map(([word, count]) => Math.min(count, wanted.get(word) ?? 0)));
  return shared && (2 * shared) / (sum(given.values()) + sum(wanted.values()));
}

const pages = readPages(folder);
const site = await servePages(pages);
const session = await open(
  node(ourScript('fetch'), ['--allow-host', site.host, '--max-output', '1500000']),
);
const documentOf = ({ html }: Page): unknown => parseHTML(html.toString()).document;
const extractors: Record<string, (page: Page) => Promise<string>> = {
  Ours: async ({ id }) =>
    (
      await call(session, 'fetch', { url: `http://${site.host}/${id}`, max_length: 999_999 })
    ).replace(/.*\n/, ''),
  Defuddle: async (page) =>
    (await Defuddle(documentOf(page), page.url, { markdown: true, useAsync: false })).content,
  Readability: async (page) =>
    new Turndown().turndown(new Readability(documentOf(page)).parse()?.content ?? ''),
};

const scored: (Page & { scores: number[] })[] = [];
const failures: string[] = [];
for (const page of pages) {
  const scores = [];
  for (const [name, extract] of Object.entries(extractors)) {
    const output = await extract(page).catch(() => void failures.push(`${name} on ${page.id}`));
    scores.push(f1(output ?? '', page.text));
  }
  scored.push({ ...page, scores });
}
await session.close();
site.close();

const names = Object.keys(extractors);
for (const [title, set] of [
  ['Held out', scored.filter(({ isHeldOut }) => isHeldOut)],
  ['All pages', scored],
] as const) {
  console.log(
    `\n| ${title} | Pages | ${names.join(' | ')} |\n|---|---|${'---|'.repeat(names.length)}`,
  );
  for (const type of [...new Set(set.map((page) => page.type))].sort().concat('all')) {
    const group = set.filter((page) => type === 'all' || page.type === type);
    const means = names.map((_, index) =>
      (sum(group.map(({ scores }) => scores[index] as number)) / group.length).toFixed(3),
    );
    console.log(`| ${type} | ${group.length} | ${means.join(' | ')} |`);
  }
}
console.log('\nFailures, which score 0:', failures);
