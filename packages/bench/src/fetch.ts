import { call, median, open, race, timeStart } from './measure.ts';
import { readPages, servePages } from './pages.ts';
import { node, ourScript, peerScript } from './peers.ts';
import { heading, reportTimes } from './report.ts';

const WARM_UP_PAGES = 10;

export async function benchFetch(): Promise<void> {
  const folder = process.env.PAGES;
  const pages = folder ? readPages(folder).filter(({ isHeldOut }) => isHeldOut) : [];
  const site = await servePages(pages);
  const launches = {
    ours: node(ourScript('fetch'), ['--allow-host', site.host, '--max-output', '1500000']),
    tokenizin: node(peerScript('@tokenizin/mcp-npx-fetch', 'dist/index.js'), []),
    kazuph: node(peerScript('@kazuph/mcp-fetch', 'dist/index.js'), [], {
      MCP_FETCH_DISABLE_SSRF_GUARD: '1',
    }),
  };
  heading('Fetch, beside @tokenizin/mcp-npx-fetch and @kazuph/mcp-fetch');
  const starts = await race(20, {
    ours: () => timeStart(launches.ours),
    tokenizin: () => timeStart(launches.tokenizin),
    kazuph: () => timeStart(launches.kazuph),
  });
  reportTimes(
    'Start, beside the faster',
    { ours: starts.ours, peer: Math.min(starts.tokenizin, starts.kazuph) },
    { faster: 4 },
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
  launches: Record<'ours' | 'tokenizin' | 'kazuph', Parameters<typeof open>[0]>,
): Promise<void> {
  const sessions = [
    await open(launches.ours),
    await open(launches.tokenizin),
    await open(launches.kazuph),
  ] as const;
  const readers = [
    (url: string) => call(sessions[0], 'fetch', { url, max_length: 999_999 }),
    (url: string) => call(sessions[1], 'fetch_markdown', { url }),
    (url: string) => call(sessions[2], 'imageFetch', { url }),
  ];
  // Each page is read once by each server, and counts only if all could read it.
  const rows: number[][] = [];
  for (const url of urls) {
    const row = [];
    for (const read of readers) {
      const start = performance.now();
      row.push(
        await read(url).then(
          () => performance.now() - start,
          () => Number.NaN,
        ),
      );
    }
    if (row.every(Number.isFinite)) rows.push(row);
  }
  const timed = rows.slice(WARM_UP_PAGES);
  const mean = (times: number[]): number => times.reduce((a, b) => a + b, 0) / times.length;
  for (const [name, average] of [
    ['Median', median],
    ['Mean', mean],
  ] as const) {
    const [ours = 0, tokenizin = 0, kazuph = 0] = readers.map((_, index) =>
      average(timed.map((row) => row[index] as number)),
    );
    reportTimes(
      `${name} of ${timed.length} pages, beside tokenizin`,
      { ours, peer: tokenizin },
      { faster: 3 },
    );
    reportTimes(
      `${name} of ${timed.length} pages, beside kazuph`,
      { ours, peer: kazuph },
      { faster: 20 },
    );
  }
  await Promise.all(sessions.map((session) => session.close()));
}
