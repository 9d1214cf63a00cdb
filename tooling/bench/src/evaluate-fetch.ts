// Scores the fetch server's main content beside Defuddle's and Readability's, by page type.
// Only the sites that are held out from training count. `--only NAME` runs just that extractor.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { byType, SCORE_HEADINGS, type Score, scoreOf, summaryOf } from './extraction/score.ts';
import { call, open } from './measure.ts';
import { type Page, readPages, servePages } from './pages.ts';
import { node, ourScript, PEERS_FOLDER, peerScript } from './peers.ts';

/** The first line of a result, and the server's remarks below it. */
const PREAMBLE = /^.*\n(?:(?:\[.*\]\n)+\n)?/;

const { positionals: folders, values } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string', multiple: true } },
});
if (folders.length === 0) throw new Error('Name folders with ID.html.gz files and truth.json.gz.');

const requirePeer = createRequire(join(PEERS_FOLDER, 'package.json'));
const { parseHTML } = requirePeer('linkedom');
const { Defuddle } = requirePeer(peerScript('defuddle', 'dist/node.js'));
const { Readability } = requirePeer('@mozilla/readability');
const Turndown = requirePeer('turndown');

const pages = readPages(...folders).filter(({ isHeldOut }) => isHeldOut);
const site = await servePages(pages);
const session = await open(
  node(ourScript('fetch'), ['--allow-host', site.host, '--max-output', '1500000']),
);
const documentOf = ({ html }: Page): unknown => parseHTML(html.toString()).document;
const extractors: Record<string, (page: Page) => Promise<string>> = {
  Ours: async ({ id }) =>
    (
      await call(session, 'fetch', { url: `http://${site.host}/${id}`, max_length: 999_999 })
    ).replace(PREAMBLE, ''),
  Defuddle: async (page) =>
    (await Defuddle(documentOf(page), page.url, { markdown: true, useAsync: false })).content,
  Readability: async (page) =>
    new Turndown().turndown(new Readability(documentOf(page)).parse()?.content ?? ''),
};

const chosen = Object.entries(extractors).filter(([name]) => values.only?.includes(name) ?? true);

const scored: (Score & { type: string; name: string })[] = [];
const failures: string[] = [];
for (const page of pages) {
  for (const [name, extract] of chosen) {
    const output = await extract(page).catch(() => void failures.push(`${name} on ${page.id}`));
    scored.push({ type: page.type, name, ...scoreOf(output ?? '', page.text) });
  }
}
await session.close();
site.close();

console.log(`| Type | Pages | Extractor | ${SCORE_HEADINGS.join(' | ')} |\n${'|---'.repeat(7)}|`);
for (const [type, group] of byType(scored)) {
  for (const [name] of chosen) {
    const scores = group.filter((score) => score.name === name);
    console.log(`| ${type} | ${scores.length} | ${name} | ${summaryOf(scores).join(' | ')} |`);
  }
}
console.log('\nFailures, which score 0:', failures);
