// Where a response says that its content is, or goes on.
import { absoluteUrl } from '@toolyard/documents/html';
import type { Headers } from '../net/trip.ts';

/** For the value of a Refresh header or `meta` tag. One that only reloads the page says nothing. */
export function remarksOnRefresh(value: string | undefined, base: string): string[] {
  const written = /^\s*[\d.]+\s*[;,\s]\s*(?:url\s*=\s*)?(['"]?)(.+?)\1\s*$/i.exec(value ?? '')?.[2];
  const target = absoluteUrl(written, base);
  return target && target !== base ? [`The page sends a browser on to ${target}`] : [];
}

export function remarksOnHeaders({ refresh, link = '' }: Headers, url: string): string[] {
  const written = /<([^<>]*)>[^<]*;\s*rel\s*=\s*(?:"[^"]*)?\bnext\b/i.exec(link)?.[1];
  const next = absoluteUrl(written, url);
  return [...remarksOnRefresh(refresh, url), ...(next ? [`The next page is at ${next}`] : [])];
}
