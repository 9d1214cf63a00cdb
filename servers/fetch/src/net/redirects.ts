import { ToolError } from '@toolyard/kit';
import type { Exchange, Trip } from './trip.ts';
import { parseAddress } from './url.ts';

const MAX_REDIRECTS = 10;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export class TooManyRedirects extends ToolError {}

/** Follows redirects. `step` sees every URL, so each is checked as the first is. */
export async function follow(first: URL, step: (url: URL) => Promise<Exchange>): Promise<Trip> {
  const hops: Trip['hops'] = [];
  for (let url = first; hops.length <= MAX_REDIRECTS; ) {
    const exchange = await step(url);
    hops.push({ ...exchange, url });
    const { response } = exchange;
    const { location } = response.headers;
    if (!location || !REDIRECTS.has(response.status)) return { url, response, hops };
    // Headers are read as Latin-1, and servers write paths in UTF-8.
    url = parseAddress(
      location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`),
      url,
    );
  }
  const setsCookie = hops.some(({ response }) => response.headers['set-cookie']);
  throw new TooManyRedirects(
    `Failed to fetch ${first.href}: more than ${MAX_REDIRECTS} redirects.`,
    {
      hint: setsCookie ? 'The site may need its cookie back, and no cookies are kept.' : undefined,
    },
  );
}
