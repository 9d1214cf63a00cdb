import { readFileSync, statSync } from 'node:fs';
import { formatSize } from '@toolyard/host';
import { UsageError, z } from '@toolyard/kit';
import { type Message, remarkOn } from '../records/exchange.ts';
import { headerOf, mediaTypeOf } from '../records/headers.ts';
import { Recording } from '../records/recording.ts';
import type { Store } from '../records/store.ts';
import { loadBody } from './body.ts';

/** JavaScript holds no longer text. */
const MAX_SIZE = 500 * 1024 * 1024;

const KINDS_BY_OPCODE: Record<number, Message['kind']> = { 2: 'binary', 8: 'close' };

// Only what is used, and leniently: no two browsers keep to the format in the same way.
const pairs = z
  .array(z.object({ name: z.string(), value: z.coerce.string().default('') }))
  .nullish();
const body = {
  text: z.string().nullish(),
  encoding: z.string().nullish(),
  comment: z.string().nullish(),
  _isWhole: z.boolean().nullish(),
};
const entrySchema = z.object({
  startedDateTime: z.string().refine((text) => !Number.isNaN(Date.parse(text)), 'Not a date'),
  time: z.number().nullish(),
  request: z.object({
    method: z.string(),
    url: z.string(),
    headers: pairs,
    bodySize: z.number().nullish(),
    postData: z.object({ ...body, params: pairs }).nullish(),
  }),
  response: z.object({
    status: z.number(),
    statusText: z.string().nullish(),
    headers: pairs,
    bodySize: z.number().nullish(),
    content: z.object({ ...body, size: z.number().nullish() }).nullish(),
    _error: z.string().nullish(),
    _failureText: z.string().nullish(),
  }),
  timings: z.object({ receive: z.number().nullish() }).nullish(),
  _isReplay: z.boolean().nullish(),
  _droppedMessages: z.number().nullish(),
  _webSocketMessages: z
    .array(z.object({ type: z.string(), time: z.number(), opcode: z.number(), data: z.string() }))
    .nullish(),
});
const harSchema = z.object({ log: z.object({ entries: z.array(entrySchema) }) });
type Entry = z.infer<typeof entrySchema>;

export function loadHar(path: string, store: Store): void {
  const refusal = (why: string): UsageError =>
    new UsageError(`${path} cannot be read as a HAR file: ${why}`);
  if (statSync(path).size > MAX_SIZE) throw refusal(`it has over ${formatSize(MAX_SIZE)}.`);
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    // The parser's message quotes the file, which holds credentials.
    if (!(error instanceof SyntaxError)) throw error;
    throw refusal(
      `it is not JSON in UTF-8, or is incomplete${/ at position \d+/.exec(error.message)?.[0] ?? ''}.`,
    );
  }
  const { data, error } = harSchema.safeParse(json);
  if (!data) throw refusal(`${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message}.`);
  const timeOf = ({ startedDateTime }: Entry): number => Date.parse(startedDateTime);
  for (const entry of data.log.entries.sort((a, b) => timeOf(a) - timeOf(b)))
    record(entry, timeOf(entry), store);
}

/** Chrome gives a message's time in seconds since 1970, and Playwright in milliseconds. */
function sinceStart(time: number, start: number): number {
  const [ifSeconds, ifMilliseconds] = [time * 1000 - start, time - start];
  return Math.abs(ifSeconds) < Math.abs(ifMilliseconds) ? ifSeconds : ifMilliseconds;
}

function record(
  { request, response, time, timings, _webSocketMessages, _isReplay, _droppedMessages }: Entry,
  start: number,
  store: Store,
): void {
  const flat = (headers: z.infer<typeof pairs>): string[] =>
    headers?.flatMap(({ name, value }) => [name, value]) ?? [];
  const [, scheme = '', host = '', url = request.url] =
    /^(\w+:\/\/)(?:[^/?#]*@)?([^/?#]*)([^#]*)/.exec(request.url) ?? [];
  const recording = new Recording(
    store,
    scheme + host,
    request.method.toUpperCase(),
    url || '/',
    flat(request.headers),
    start,
  );
  const { exchange } = recording;
  const duration = Math.max(0, time ?? 0);
  const { postData } = request;
  const { content } = response;
  exchange.isReplay = _isReplay ?? false;
  exchange.droppedMessages = _droppedMessages ?? 0;
  if (_isReplay) remarkOn(exchange, 'A replay.');
  for (const comment of [postData?.comment, content?.comment])
    if (comment) remarkOn(exchange, `The HAR file says of a body: ${comment}`);

  // Of a body that it did not see, as of an upload, a browser may say that it had no bytes.
  const length = Number(headerOf(exchange.request.headers, 'content-length') ?? 0);
  const sentSize = Math.max(request.bodySize ?? 0, length || 0);
  const form = new URLSearchParams(
    postData?.params?.map(({ name, value }): [string, string] => [name, value]),
  );
  // Fields that are encoded again may take fewer bytes than they did.
  const isRebuilt = !postData?.text && mediaTypeOf(exchange.request.headers).endsWith('urlencoded');
  loadBody(
    exchange.request,
    {
      ...postData,
      text: postData?.text || `${form}`,
      size: sentSize,
      ...(isRebuilt && { _isWhole: true }),
    },
    (bytes) => recording.sent(bytes),
  );
  const status = Math.max(0, response.status);
  if (status > 0)
    recording.answered(
      status,
      response.statusText ?? '',
      flat(response.headers),
      duration - Math.max(0, timings?.receive ?? 0),
    );
  // In our own files, the content's size is that of the masked text.
  const isOurs = typeof content?._isWhole === 'boolean';
  const size = (isOurs || content?.size === -1 ? response.bodySize : content?.size) ?? -1;
  const hasBody = status >= 200 && status !== 204 && exchange.method !== 'HEAD';
  loadBody(exchange.response, { ...content, size: hasBody ? size : 0 }, (bytes) =>
    recording.received(bytes),
  );
  for (const { type, time, opcode, data } of _webSocketMessages ?? []) {
    const bytes = Buffer.from(data, opcode === 2 ? 'base64' : 'utf8');
    recording.message(
      type === 'send',
      KINDS_BY_OPCODE[opcode] ?? 'text',
      bytes,
      sinceStart(time, start),
    );
  }
  const failure =
    response._error ||
    response._failureText ||
    (status === 0 ? 'The browser got no answer.' : undefined);
  recording.end(failure, duration);
}
