import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export interface Page {
  id: string;
  url: string;
  type: string;
  /** What a reader came for. */
  text: string;
  html: Buffer;
  /** Every third page, in the order of their ids, is never used for tuning. */
  isHeldOut: boolean;
}

/** Reads a folder of `ID.html.gz`, with a `truth.json.gz` that maps each id to `url`, `type` and `text`. */
export function readPages(folder: string): Page[] {
  const unpack = (name: string): Buffer => gunzipSync(readFileSync(join(folder, name)));
  const truth = JSON.parse(unpack('truth.json.gz').toString());
  return Object.keys(truth)
    .sort()
    .map((id, index) => ({
      ...truth[id],
      id,
      html: unpack(`${id}.html.gz`),
      isHeldOut: index % 3 === 2,
    }));
}

/** Serves each page at `/ID` on loopback, with nothing that would let it be cached. */
export async function servePages(
  pages: Pick<Page, 'id' | 'html'>[],
): Promise<{ host: string; close: () => void }> {
  const bodies = new Map(pages.map(({ id, html }) => [`/${id}`, html]));
  const server = createServer(({ url = '' }, response) => {
    const body = bodies.get(url);
    response.writeHead(body ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    host: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
