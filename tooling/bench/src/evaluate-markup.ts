// Checks the fetch server's whole_page against the words and tables that Chromium shows.
import { parseArgs } from 'node:util';
import { BrowserViews } from './browser-view.ts';
import { faultsOfTable, missingWords, readMarkdown } from './markup-checks.ts';
import { call, open } from './measure.ts';
import { readPages, servePages } from './pages.ts';
import { node, ourScript } from './peers.ts';

const {
  positionals: [folder],
  values,
} = parseArgs({
  allowPositionals: true,
  options: { from: { type: 'string', default: '0' }, pages: { type: 'string', default: '300' } },
});
if (!folder) throw new Error('Name a folder with ID.html.gz files and truth.json.gz.');

const pages = readPages(folder).slice(Number(values.from)).slice(0, Number(values.pages));
const site = await servePages(pages);
const views = new BrowserViews();
const session = await open(
  node(ourScript('fetch'), ['--allow-host', site.host, '--max-output', '1500000']),
);

const totals = new Map<string, { count: number; pages: number }>();
function tally(what: string, id: string, found: unknown[], areFaults = true): void {
  const { count, pages } = totals.get(what) ?? { count: 0, pages: 0 };
  totals.set(what, { count: count + found.length, pages: pages + Math.sign(found.length) });
  if (areFaults && found.length > 0)
    console.log(`${id}: ${what} (${found.length}): ${found.slice(0, 8).join(', ')}`);
}

for (const { id, html } of pages) {
  const url = `http://${site.host}/${id}`;
  const shown = await views.of(url, html);
  const ours = readMarkdown(
    await call(session, 'fetch', { url, whole_page: true, max_length: 999_999 }),
  );
  const { all, lost, glued, parted } = missingWords(shown.text, ours.text);
  tally('Words shown', id, all, false);
  tally('Words lost', id, lost);
  tally('Words joined to a neighbour', id, glued);
  tally('Words given in parts', id, parted);

  const tables = shown.tables.filter(({ rows }) =>
    rows.some((cells) => cells.filter(({ text }) => text.trim()).length > 1),
  );
  const faults = tables.map((table) => faultsOfTable(table, ours.tables));
  tally('Tables shown, with two texts in a row', id, tables, false);
  tally(
    'Tables with other cells',
    id,
    faults.flatMap(({ wrong }) => wrong ?? []),
  );
  tally(
    'Tables not written as tables',
    id,
    faults.flatMap(({ absent }) => absent ?? []),
  );
}
await Promise.all([session.close(), views.close()]);
site.close();

console.log(`\n| Of ${pages.length} pages | Count | On pages |\n|---|---|---|`);
for (const [what, total] of totals) console.log(`| ${what} | ${total.count} | ${total.pages} |`);
