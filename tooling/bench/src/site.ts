import { readFileSync } from 'node:fs';
import { Agent, get } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { writeCatalog } from '@toolyard/catalog';
import { readCheckout } from '@toolyard/catalog/sources';
import { paddedListings, realListings } from './listings.ts';
import { race } from './measure.ts';
import { TOP } from './peers.ts';
import { heading, reportAmount, reportTimes } from './report.ts';
import labelled from './search-queries.json' with { type: 'json' };
import { startSite } from './site-process.ts';

const AT_ONCE = 8;
const BATCH = 120;
const FILESYSTEM = '/servers/io.github.toolyard/filesystem';
const PAGES = {
  Home: '/',
  Search: '/?q=postgres+database',
  Server: FILESYSTEM,
  README: `${FILESYSTEM}?tab=readme`,
  Versions: '/servers/io.github.microsoft/playwright-mcp?tab=versions',
  Stack: '/stack?s=io.github.toolyard/git&s=com.supabase/mcp&s=com.stripe/mcp',
  Contribute: '/contribute',
  API: '/api',
  Sitemap: '/sitemap.xml',
};

const agent = new Agent({ keepAlive: true });

function load(url: string): Promise<void> {
  return new Promise((resolve, reject) => {
    get(url, { agent }, (response) =>
      response.statusCode === 200
        ? response.resume().on('end', resolve)
        : reject(new Error(`${url}: ${response.statusCode}`)),
    );
  });
}

export async function benchSite(work: string): Promise<void> {
  for (const [title, listings] of [
    ['the real entries', realListings],
    ['30,000 servers (synthetic)', () => paddedListings(30_000)],
  ] as const) {
    const out = join(work, `${title.length}.db`);
    await writeCatalog({ out, own: [...readCheckout(TOP), ...listings()] });
    using site = await startSite(out);
    const query = (index: number): string =>
      encodeURIComponent(labelled.queries[index % labelled.queries.length]?.[0] ?? '');
    const batch = (path: (index: number) => string) => async (): Promise<void> => {
      let next = 0;
      const worker = async (): Promise<void> => {
        while (next < BATCH) await load(site.url + path(next++));
      };
      await Promise.all(Array.from({ length: AT_ONCE }, worker));
    };

    heading(`The API on ${title}: ${BATCH} requests, ${AT_ONCE} at once, beside an empty route`);
    const page = (index: number): string =>
      `/v0.1/servers?version=latest&cursor=io.github.${'abcdefghijklmnop'[index % 16]}:`;
    const search = (index: number): string => `/v0.1/servers?version=latest&search=${query(index)}`;
    // A URL that is new each time gets past the site's cache of answers.
    let serial = 0;
    const { limit, ...routes } = await race(20, {
      limit: batch(() => '/healthz'),
      'A page of 30': batch((index) => `${page(index)}&n=${serial++}`),
      'A page of 30, asked before': batch(page),
      'One version': batch(() => `/v0.1/servers/com.stripe%2Fmcp/versions/latest?n=${serial++}`),
      'A search': batch((index) => `${search(index)}&n=${serial++}`),
      'A search, asked before': batch(search),
    });
    for (const [name, ours] of Object.entries(routes))
      reportTimes(name, { ours, limit }, { within: 2 });

    heading(`Pages on ${title}`);
    for (const [name, path] of Object.entries(PAGES)) {
      reportTimes(
        name,
        await race(30, {
          ours: () => load(site.url + path),
          limit: () => load(`${site.url}/healthz`),
        }),
      );
    }
    if (listings === realListings) await reportScripts(site.url);
  }
  agent.destroy();
}

async function reportScripts(site: string): Promise<void> {
  const built = join(TOP, 'apps/registry/.next');
  const { rootMainFiles, polyfillFiles } = JSON.parse(
    readFileSync(join(built, 'build-manifest.json'), 'utf8'),
  );
  heading("Gzipped JavaScript, beyond the framework's own");
  for (const [name, path] of Object.entries(PAGES).slice(0, -1)) {
    const files = new Set(
      (await (await fetch(site + path)).text()).match(/static\/chunks\/[\w.~-]+\.js/g),
    );
    const own = [...files].filter((file) => ![...rootMainFiles, ...polyfillFiles].includes(file));
    reportAmount(
      name,
      'KB',
      {
        ours:
          own.reduce((sum, file) => sum + gzipSync(readFileSync(join(built, file))).length, 0) /
          1000,
      },
      30,
    );
  }
}
