import { headerOf, mediaTypeOf } from './headers.ts';
import type { Side } from './side.ts';

export const CLIENT_LEFT = 'The client closed the connection before the answer was complete.';

/** One message of a WebSocket. */
export interface Message {
  /** Milliseconds after the request began. */
  at: number;
  isSent: boolean;
  kind: 'text' | 'binary' | 'close';
  text: string;
  size: number;
}

/** A request and its response. */
export interface Exchange {
  id: number;
  /** The scheme, host and port that it went to. */
  origin: string;
  time: number;
  method: string;
  /** The path and query. */
  url: string;
  request: Side;
  response: Side;
  /** 0 until a response begins. */
  status: number;
  statusText: string;
  /** Milliseconds until the response's headers, and until its end. */
  waited: number | undefined;
  duration: number | undefined;
  /** Why it did not end as it should. */
  failure: string | undefined;
  /** It is no error for certain, but its body reads like one. Set when the store has studied it. */
  mayHaveFailed: boolean;
  isAsset: boolean;
  /** Of a WebSocket: the latest. */
  messages: Message[] | undefined;
  droppedMessages: number;
  /** Of an event stream: at how many milliseconds each of its events had come. */
  eventTimes: number[] | undefined;
  /** What the proxy changed, and what the record lacks. */
  remarks: string[] | undefined;
  /** The path with its ids folded. Set when the store has studied it. */
  route: string;
  /** The same call had been made a moment before. */
  isRepeat: boolean;
  /** It came from replay_request, and not from the app. */
  isReplay: boolean;
  /** About how much memory it takes. */
  weight: number;
}

const ASSET_TYPE = /^(image|font|audio|video)\/|javascript|^text\/css$|wasm$|font-|manifest\+json$/;
const ASSET_USE = /^(script|style|image|font|audio|video|track|manifest|\w*worker)$/;
const ASSET_ENDING = /\.([cm]?js|css|map|png|jpe?g|gif|svg|webp|avif|ico|woff2?|ttf|otf|wasm)$/i;

export const pathOf = ({ url }: Exchange): string =>
  url.includes('?') ? url.slice(0, url.indexOf('?')) : url;
export const isError = ({ status, failure }: Exchange): boolean =>
  status >= 400 || failure !== undefined;
export const isStream = ({ messages, eventTimes }: Exchange): boolean =>
  (messages ?? eventTimes) !== undefined;

/** A stream lasts as long as it is wanted, so its time is that until it began. */
export function timeTakenBy(exchange: Exchange, now: number): number {
  return (isStream(exchange) ? exchange.waited : exchange.duration) ?? now - exchange.time;
}

/** A script, style, picture or font that loaded well. A page in a script's place is a fault worth seeing. */
export function isStaticAsset(exchange: Exchange): boolean {
  const { method, status, request, response } = exchange;
  const type = mediaTypeOf(response.headers);
  if (method !== 'GET' || status >= 400 || type === 'text/html') return false;
  const use = headerOf(request.headers, 'sec-fetch-dest') ?? '';
  return ASSET_TYPE.test(type) || ASSET_USE.test(use) || ASSET_ENDING.test(pathOf(exchange));
}

export function remarkOn(exchange: Exchange, remark: string): void {
  exchange.remarks = [...(exchange.remarks ?? []), remark];
}

/** Whether a search of its text can have missed nothing. */
export function isSearchedWhole({ request, response, droppedMessages }: Exchange): boolean {
  const isWhole = ({ isCut, content }: Side): boolean =>
    !isCut && (content.text !== '' || !content.remark);
  return droppedMessages === 0 && isWhole(request) && isWhole(response);
}
