import packageJson from '../../package.json' with { type: 'json' };
import type { Masker } from '../masking/masker.ts';
import type { Exchange } from '../records/exchange.ts';
import { type Headers, headerOf, pairsOf } from '../records/headers.ts';
import { maskedBody, type Part, remarksOnBody } from '../show/bodies.ts';

/** A HAR 1.2 file, piece by piece. Bodies that are not text are left out, since they cannot be masked. */
export function* harOf(exchanges: Exchange[], masker: Masker): Generator<string> {
  const creator = { name: packageJson.name, version: packageJson.version };
  yield `{"log":{"version":"1.2","creator":${JSON.stringify(creator)},"entries":[`;
  for (const [at, exchange] of exchanges.entries())
    yield `${at > 0 ? ',' : ''}\n${JSON.stringify(entryOf(exchange, masker))}`;
  yield '\n]}}\n';
}

function entryOf(exchange: Exchange, masker: Masker): object {
  const { time, method, origin, request, response, status, statusText, failure, messages } =
    exchange;
  const url = masker.url(exchange);
  const duration = exchange.duration ?? Date.now() - time;
  const wait = exchange.waited ?? duration;
  const common = (headers: Headers, bodySize: number): object => ({
    httpVersion: 'HTTP/1.1',
    cookies: [],
    headers: pairsOf(headers).map(([name, value]) => ({ name, value: masker.header(name, value) })),
    headersSize: -1,
    bodySize,
  });
  const bodyOf = (part: Part): { text: string; [field: string]: unknown } => ({
    mimeType: headerOf(exchange[part].headers, 'content-type') ?? '',
    text: maskedBody(exchange, part, masker),
    comment: remarksOnBody(exchange, part).join(' ') || undefined,
    _isWhole: exchange[part].isWhole,
  });
  const content = bodyOf('response');
  return {
    startedDateTime: new Date(time).toISOString(),
    time: duration,
    request: {
      method,
      url: origin + url,
      ...common(request.headers, request.size),
      queryString: [...new URLSearchParams(/\?(.*)/s.exec(url)?.[1])].map(([name, value]) => ({
        name,
        value,
      })),
      postData: request.size > 0 ? bodyOf('request') : undefined,
    },
    response: {
      status,
      statusText: masker.text(statusText),
      ...common(response.headers, response.size),
      content: { size: Buffer.byteLength(content.text) || response.size, ...content },
      redirectURL: masker.header('location', headerOf(response.headers, 'location') ?? ''),
      _error: failure,
    },
    cache: {},
    _isReplay: exchange.isReplay || undefined,
    _droppedMessages: exchange.droppedMessages || undefined,
    timings: { send: 0, wait, receive: duration - wait },
    _resourceType: messages && 'websocket',
    _webSocketMessages: messages?.map(({ at, isSent, kind, text, size }) => ({
      type: isSent ? 'send' : 'receive',
      time: (time + at) / 1000,
      opcode: kind === 'close' ? 8 : 1,
      data: kind === 'binary' ? `[${size} bytes, not text]` : masker.text(text),
    })),
  };
}
