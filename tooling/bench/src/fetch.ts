import { setTimeout as sleep } from 'node:timers/promises';
import type { Launch, RawSession } from '@toolyard/probe';
import { call, median, open, race, timeStart } from './measure.ts';
import { readPages, servePages } from './pages.ts';
import { node, ourScript, peerScript } from './peers.ts';
import { heading, reportTimes, TWICE } from './report.ts';

/** A session seldom reads more, and the first pages meet code that is not yet compiled. */
const FIRST_PAGES = 30;
const PAUSE_MS = 50;
const SHORT_PAGE = {
  id: 'short',
  html: Buffer.from(
    `<main><h1>Tides</h1>${'<p>The tide turns twice a day.</p>'.repeat(40)}</main>`,
  ),
};

export async function benchFetch(): Promise<void> {
  const folder = process.env.PAGES;
  const heldOut = folder ? readPages(folder).filter(({ isHeldOut }) => isHeldOut) : [];
  const stride = Math.max(1, Math.floor(heldOut.length / FIRST_PAGES));
  const pages = heldOut.filter((_, index) => index % stride === 0).slice(0, FIRST_PAGES);
  const site = await servePages([...pages, SHORT_PAGE]);
  const launches = {
    ours: node(ourScript('fetch'), ['--allow-host', site.host, '--max-output', '1500000']),
    tokenizin: node(peerScript('@tokenizin/mcp-npx-fetch', 'dist/index.js'), []),
    kazuph: node(peerScript('@kazuph/mcp-fetch', 'dist/index.js'), [], {
      MCP_FETCH_DISABLE_SSRF_GUARD: '1',
    }),
  };
  heading('Fetch, beside @tokenizin/mcp-npx-fetch and @kazuph/mcp-fetch');
  const url = `http://${site.host}/${SHORT_PAGE.id}`;
  const starts = await race(20, {
    ours: () => timeStart(launches.ours, 'fetch', { url }),
    tokenizin: () => timeStart(launches.tokenizin, 'fetch_markdown', { url }),
    kazuph: () => timeStart(launches.kazuph, 'imageFetch', { url }),
  });
  reportTimes(
    'Start, to the first answer, beside the faster',
    { ours: starts.ours, peer: Math.min(starts.tokenizin, starts.kazuph) },
    TWICE,
  );
  if (!folder) console.log('\nSet PAGES to a folder of saved pages, to time them too.');
  else
    await benchPages(
      pages.map(({ id }) => `http://${site.host}/${id}`),
      launches,
    );
  site.close();
}

async function benchPages(
  urls: string[],
  launches: Record<'ours' | 'tokenizin' | 'kazuph', Launch>,
): Promise<void> {
  const readers = [
    { launch: launches.ours, tool: 'fetch', more: { max_length: 999_999 } },
    { launch: launches.tokenizin, tool: 'fetch_markdown' },
    { launch: launches.kazuph, tool: 'imageFetch' },
  ];
  const sessions = await Promise.all(readers.map(({ launch }) => open(launch)));
  // The servers take turns page by page. Without a pause, one's garbage collection would run in the
  // next one's time.
  const timed: number[][] = [];
  for (const url of urls) {
    const row: number[] = [];
    for (const [index, { tool, more }] of readers.entries()) {
      await sleep(PAUSE_MS);
      const start = performance.now();
      await call(sessions[index] as RawSession, tool, { url, ...more });
      row.push(performance.now() - start);
    }
    timed.push(row);
  }
  const mean = (times: number[]): number => times.reduce((a, b) => a + b, 0) / times.length;
  for (const [name, average] of [
    ['Median', median],
    ['Mean', mean],
  ] as const) {
    const [ours = 0, tokenizin = 0, kazuph = 0] = readers.map((_, index) =>
      average(timed.map((row) => row[index] as number)),
    );
    reportTimes(
      `${name} of the first ${timed.length} pages, beside tokenizin`,
      { ours, peer: tokenizin },
      { faster: 3 },
    );
    reportTimes(
      `${name} of the first ${timed.length} pages, beside kazuph`,
      { ours, peer: kazuph },
      { faster: 20 },
    );
  }
  await Promise.all(sessions.map((session) => session.close()));
}
