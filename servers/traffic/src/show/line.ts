import { formatSize, localTime } from '@toolyard/host';
import { clip, plural } from '@toolyard/kit';
import type { Masker } from '../masking/masker.ts';
import { isPacked } from '../records/decode.ts';
import { type Exchange, isStream } from '../records/exchange.ts';
import { mediaTypeOf } from '../records/headers.ts';
import type { Side } from '../records/side.ts';

const LONGEST_URL = 200;

export const milliseconds = (time: number): string =>
  `${time < 10 ? time.toFixed(1) : Math.round(time)} ms`;
export const shortened = (text: string, length: number): string =>
  text.length > length ? `${clip(text, length)}…` : text;
export const statusOf = ({ status, failure }: Exchange): string =>
  `${status || (failure ? 'failed' : 'pending')}`;

export const sizeOf = (side: Side): string =>
  formatSize(side.size) + (side.size > 0 && isPacked(side) ? ' compressed' : '');

/** `withOrigin` is for records that went to several places. */
export function lineOf(exchange: Exchange, masker: Masker, withOrigin: boolean): string {
  const { id, time, method, origin, response, duration, failure, messages, droppedMessages } =
    exchange;
  return [
    `#${id}`,
    localTime(time).slice(11),
    method,
    (withOrigin ? origin : '') + shortened(masker.url(exchange), LONGEST_URL),
    statusOf(exchange),
    duration === undefined
      ? `${isStream(exchange) ? 'open' : 'running'} for ${milliseconds(Date.now() - time)}`
      : milliseconds(duration),
    messages
      ? `WebSocket, ${plural(messages.length + droppedMessages, 'message')}`
      : response.size > 0 && sizeOf(response),
    mediaTypeOf(response.headers).replace(/^(application|text)\//, ''),
    exchange.isReplay && '(a replay)',
    failure && `(${failure})`,
  ]
    .filter(Boolean)
    .join(' ');
}
