// The way to one target.
import { lookup } from 'node:dns';
import * as http from 'node:http';
import * as https from 'node:https';
import type { LookupFunction } from 'node:net';
import type { Duplex } from 'node:stream';
import { urlToHttpOptions } from 'node:url';
import { errorCode } from '@toolyard/host';
import type { Target } from './targets.ts';

/** Node's default is less than some apps' cookies. */
export const MAX_HEADER_SIZE = 1024 * 1024;
/** Well under the time after which servers close an idle connection, so that none closes under a request. */
const IDLE_MS = 1000;

const LOOPBACK = [
  { address: '127.0.0.1', family: 4 },
  { address: '::1', family: 6 },
];

/** A browser tries both loopback addresses for `localhost`, whatever the hosts file has. */
const lookUpLocalhost: LookupFunction = (name, options, done) =>
  lookup(name, { ...options, all: true }, (error, found) => {
    const known = error ? [] : found;
    const others = LOOPBACK.filter(({ family }) => !known.some((entry) => entry.family === family));
    done(null, [...known, ...others]);
  });

export class Upstream {
  readonly target: Target;
  readonly origin: string;
  readonly address: { protocol: string; hostname: string; port: string };
  readonly agent: http.Agent;
  readonly #client: typeof http | typeof https;

  constructor(target: Target) {
    const { origin, protocol, port } = target.url;
    this.target = target;
    this.origin = origin;
    this.address = { protocol, hostname: urlToHttpOptions(target.url).hostname as string, port };
    this.#client = protocol === 'https:' ? https : http;
    this.agent = new this.#client.Agent({
      keepAlive: true,
      timeout: IDLE_MS,
      ...(/(^|\.)localhost$/.test(target.url.hostname) && {
        lookup: lookUpLocalhost,
        autoSelectFamily: true,
      }),
    });
    const connect = this.agent.createConnection.bind(this.agent);
    this.agent.createConnection = (...args) => readingOnAfterRefusal(connect(...args) as Duplex);
  }

  request(options: http.RequestOptions): http.ClientRequest {
    return this.#client.request({
      ...options,
      ...this.address,
      agent: this.agent,
      maxHeaderSize: MAX_HEADER_SIZE,
    });
  }

  /** A sentence for the user, in the browser and in the record. */
  explain(error: Error): string {
    const code = errorCode(error) ?? '';
    if (code === 'ECONNREFUSED')
      return `Nothing is listening at ${this.origin}. Is the development server running?`;
    if (code === 'ECONNRESET' || code === 'EPIPE')
      return `${this.origin} closed the connection without a whole answer.`;
    if (/CERT|SELF_SIGNED|VERIFY/.test(code))
      return `The certificate of ${this.origin} is not trusted (${code}). Name its authority's file in NODE_EXTRA_CA_CERTS.`;
    if (code === 'EPROTO' || code.startsWith('ERR_SSL'))
      return `${this.origin} does not speak HTTPS. Try http://.`;
    return `${this.origin} could not be reached: ${error.message || code}`;
  }
}

/**
 * A server may answer "too large" and hang up while an upload is still being written. Node would drop
 * the socket at the failed write, with that answer unread. A browser reads on, and so does this.
 */
function readingOnAfterRefusal(socket: Duplex): Duplex {
  type Done = (error?: Error | null) => void;
  const lenient =
    (done: Done): Done =>
    (error) =>
      done(/^(EPIPE|ECONNRESET|ECONNABORTED)$/.test(errorCode(error) ?? '') ? null : error);
  const { _write, _writev } = socket;
  socket._write = (chunk, encoding, done) => _write.call(socket, chunk, encoding, lenient(done));
  socket._writev = (chunks, done) => _writev?.call(socket, chunks, lenient(done));
  return socket;
}
