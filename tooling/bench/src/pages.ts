import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { getDomain } from 'tldts';

export interface Page {
  id: string;
  url: string;
  type: string;
  /** What a reader came for. */
  text: string;
  html: Buffer;
  /** A number that all pages of one registrable domain share. */
  site: number;
  /** A third of the sites are never used for training or tuning. */
  isHeldOut: boolean;
}

/** Reads folders of `ID.html.gz`, each with a `truth.json.gz` that maps ids to `url`, `type` and `text`. */
export function readPages(...folders: string[]): Page[] {
  return folders.flatMap((folder) => {
    const unpack = (name: string): Buffer => gunzipSync(readFileSync(join(folder, name)));
    const truth = JSON.parse(unpack('truth.json.gz').toString());
    return Object.keys(truth)
      .sort()
      .map((id): Page => {
        const { url = `https://page-${id}.test/`, type, text } = truth[id];
        const site = createHash('sha256')
          .update(getDomain(url) ?? url)
          .digest()
          .readUInt32BE();
        return {
          id,
          url,
          type,
          text,
          site,
          isHeldOut: site % 3 === 0,
          get html() {
            return unpack(`${id}.html.gz`);
          },
        };
      });
  });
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
