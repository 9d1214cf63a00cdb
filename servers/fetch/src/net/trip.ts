export type Headers = Record<string, string>;

export interface Response {
  status: number;
  headers: Headers;
  body: Uint8Array;
  /** The body goes on beyond what was read. */
  isCut: boolean;
  /** Its compressed stream stops before its end. */
  isUnfinished?: boolean;
}

/** One request and its answer. */
export interface Exchange {
  response: Response;
  /** Milliseconds until the headers came, and until the body ended. */
  headersMs: number;
  totalMs: number;
}

/** The way to a response, through any redirects. */
export interface Trip {
  url: URL;
  response: Response;
  hops: (Exchange & { url: URL })[];
}

/** For someone debugging their own site. */
export function describeTrip({ hops }: Trip): string {
  const reports = hops.map(({ url, response: { status, headers, body }, headersMs, totalMs }) => [
    `GET ${url.href}`,
    `Status ${status}; headers after ${headersMs.toFixed(0)} ms; ${body.length} bytes after ${totalMs.toFixed(0)} ms`,
    // A cookie's value can be a session that the operator's headers opened.
    ...Object.entries(headers).map(
      ([name, value]) =>
        `${name}: ${name === 'set-cookie' ? value.replace(/^([^=]*)=[^;\n]*/gm, '$1=(hidden)') : value}`,
    ),
  ]);
  return reports.map((lines) => lines.join('\n')).join('\n\n');
}
