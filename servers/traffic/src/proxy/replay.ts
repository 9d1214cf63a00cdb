import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { finished } from 'node:stream/promises';
import { ToolError } from '@toolyard/kit';
import { MASK, MASK_START, type Masker, NUMBER_NOTE, type Originals } from '../masking/masker.ts';
import { type Exchange, isStream, remarkOn } from '../records/exchange.ts';
import { headerOf, mediaTypeOf, pairsOf } from '../records/headers.ts';
import { Recording } from '../records/recording.ts';
import type { Store } from '../records/store.ts';
import { forTarget, PER_CONNECTION } from './addressing.ts';
import { typeForBody } from './body-type.ts';
import { recordAnswer } from './forwarder.ts';
import type { Upstream } from './upstream.ts';

/** An event stream has no end to wait for. */
const LISTEN_MS = 2000;
/** Node sets the length. The others would bring "304 Not Modified" in place of an answer to compare. */
const NOT_REPEATED = /^(content-length|expect|if-none-match|if-modified-since|:.*)$/i;

export interface Changes {
  method?: string | undefined;
  path?: string | undefined;
  headers?: string[] | undefined;
  body?: string | undefined;
}

export interface Outgoing {
  method: string;
  url: string;
  headers: [string, string][];
  body: Buffer;
  /** What the caller should know of how it is sent. */
  remark: string | undefined;
}

/** A mask in a change stands for its real value, but only in the part of the request that it came from. */
export function changed(original: Exchange, changes: Changes, masker: Masker): Outgoing {
  const { request } = original;
  if (original.messages) throw new ToolError('A WebSocket cannot be replayed.');
  const unmasked = (
    text: string,
    part: string,
    mask: (originals: Originals) => unknown,
  ): string => {
    const originals: Originals = new Map();
    mask(originals);
    return text.replace(
      new RegExp(
        `(\\\\*"?)(${MASK.source})(?:${NUMBER_NOTE.replace(/[()]/g, '\\$&')})?(\\\\*"?)`,
        'g',
      ),
      (whole, before, tag, after) => {
        const real =
          originals.get(whole) ??
          (originals.has(tag)
            ? before + originals.get(tag) + after
            : originals.get(before + tag + NUMBER_NOTE + after));
        if (real === undefined)
          throw new ToolError(
            `${tag} is not from this request's ${part}, so its value is not put there.`,
          );
        const isJson = (body: string): boolean => /^\s*[[{"]/.test(body);
        if (
          part === 'body' &&
          isJson(text) !== isJson(request.content.text) &&
          /[^\w."-]/.test(real)
        )
          throw new ToolError(
            `${tag} is spelt for the original body's format, and the new body has another.`,
          );
        return real;
      },
    );
  };

  const url = unmasked(changes.path ?? original.url, 'path', (originals) =>
    masker.url(original, originals),
  );
  if (url[0] !== '/')
    throw new ToolError('path must start with a slash: a request goes only to its own target.');
  let headers = pairsOf(request.headers).filter(
    ([name]) => !PER_CONNECTION.test(name) && !NOT_REPEATED.test(name),
  );
  const without = (name: string): [string, string][] =>
    headers.filter(([other]) => other.toLowerCase() !== name.toLowerCase());
  if (changes.body !== undefined || request.origin !== 'wire')
    headers = without('content-encoding');
  for (const line of changes.headers ?? []) {
    const [, name, value = ''] = /^([\w!#$%&'*+.^`|~-]+):\s*([^\r\n]*)$/.exec(line.trim()) ?? [];
    if (!name)
      throw new ToolError(
        `"${line}" is not a header. Write "Name: value", or "Name:" to remove one.`,
      );
    if (/^(host|content-length|upgrade)$/i.test(name) || PER_CONNECTION.test(name))
      throw new ToolError(`${name} cannot be changed.`);
    const real = unmasked(value, `${name} header`, (originals) =>
      masker.header(name, headerOf(request.headers, name.toLowerCase()) ?? '', originals),
    );
    headers = without(name);
    if (real) headers.push([name, real]);
  }

  const hint = 'Pass the whole body as body.';
  if (changes.body === undefined && !request.isWhole)
    throw new ToolError('The record has only a part of the body, so it is not sent again.', {
      hint,
    });
  const written = changes.body ?? (request.origin === 'wire' ? '' : request.kept);
  if (
    written.includes(' bytes, not text]') &&
    mediaTypeOf(request.headers).startsWith('multipart/')
  )
    throw new ToolError(
      `A form's file cannot be sent as its description. ${request.origin === 'wire' ? 'Leave body out to send the form as it was.' : 'The HAR file does not have its bytes.'}`,
    );
  const body =
    changes.body === undefined
      ? Buffer.from(request.kept, 'latin1')
      : Buffer.from(
          unmasked(changes.body, 'body', (originals) =>
            masker.text(request.content.text, undefined, originals),
          ),
        );
  const method = changes.method?.toUpperCase() ?? original.method;
  if (!/^[A-Z-]+$/.test(method) || method === 'CONNECT')
    throw new ToolError(`${method} is not a method to send.`);
  if (`${url} ${headers} ${body}`.includes(MASK_START))
    throw new ToolError(
      `A credential of #${original.id} was masked before it was saved, so its value is not known.`,
    );
  const isTypeChosen = changes.headers?.some((line) => /^\s*content-type:/i.test(line));
  const { type, remark } =
    changes.body && !isTypeChosen ? typeForBody(body.toString(), mediaTypeOf(request.headers)) : {};
  if (type) headers.push(['Content-Type', type]);
  if (body.length > 0 || !/^(GET|HEAD)$/.test(method))
    headers.push(['Content-Length', `${body.length}`]);
  return { method, url: url.replace(/[^!-~]+/g, encodeURI), headers, body, remark };
}

/** Sends a request and records it. A failure is in the record. */
export async function send(
  { method, url, headers, body }: Outgoing,
  {
    upstream,
    store,
    signal,
    remark,
  }: { upstream: Upstream; store: Store; signal: AbortSignal; remark: string },
): Promise<Exchange> {
  const byName = Object.fromEntries(headers.map(([name, value]) => [name.toLowerCase(), value]));
  const cookies = headers.filter(([name]) => /^cookie$/i.test(name)).map(([, value]) => value);
  // HTTP/2, and so a HAR file, may have a header for each cookie.
  if (cookies.length > 1) byName.cookie = cookies.join('; ');
  const outgoing = upstream.request({
    method,
    path: url,
    headers: { ...byName, ...forTarget(byName, upstream.target) },
    signal,
  });
  const recording = new Recording(store, upstream.origin, method, url, headers.flat());
  const { exchange } = recording;
  exchange.isReplay = true;
  remarkOn(exchange, remark);
  recording.sent(body);
  exchange.request.hasEnded = true;
  outgoing.on('error', (error) =>
    recording.end(
      signal.aborted
        ? 'The replay was stopped before its answer was complete.'
        : upstream.explain(error),
    ),
  );
  try {
    const [answer] = (await once(outgoing.end(body), 'response')) as [IncomingMessage];
    recordAnswer(recording, answer, upstream);
    await finished(answer, isStream(exchange) ? { signal: AbortSignal.timeout(LISTEN_MS) } : {});
  } catch {
    // The listeners have put any failure in the record.
  }
  recording.end();
  if (!exchange.response.hasEnded) outgoing.destroy();
  return exchange;
}
