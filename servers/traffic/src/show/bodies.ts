import { formatSize } from '@toolyard/host';
import { plural } from '@toolyard/kit';
import type { Masker } from '../masking/masker.ts';
import type { Exchange, Message } from '../records/exchange.ts';
import { milliseconds } from './line.ts';

export const PARTS = ['request', 'response'] as const;
export type Part = (typeof PARTS)[number];

/** A body as it may be shown or saved. */
export function maskedBody(exchange: Exchange, part: Part, masker: Masker): string {
  const { content, isCut } = exchange[part];
  // The word at which a body was cut may be the start of a credential that is known only whole.
  const lastWord = isCut ? (/[\w+/=.%~-]*$/.exec(content.text.slice(-200))?.[0].length ?? 0) : 0;
  const text = content.text.slice(0, content.text.length - lastWord);
  return masker.text(text, part === 'response' ? exchange : undefined);
}

/** What the record lacks of a body. */
export function remarksOnBody(exchange: Exchange, part: Part): string[] {
  const { content, kept, size, hasEnded, isCut, origin } = exchange[part];
  const remarks = content.remark ? [content.remark] : [];
  if (isCut && origin === 'wire')
    remarks.push(
      `Only the first ${formatSize(kept.length)} of ${formatSize(size)} was kept; all of it passed.`,
    );
  else if (isCut)
    remarks.push(
      kept
        ? 'Only a part of this body could be loaded from the HAR file.'
        : 'The HAR file does not have this body.',
    );
  if (!hasEnded && size > 0) remarks.push(whyUnended(exchange));
  if (part === 'response' && exchange.droppedMessages > 0)
    remarks.push(
      `The first ${plural(exchange.droppedMessages, 'message is', 'messages are')} no longer kept.`,
    );
  return remarks;
}

function whyUnended({ duration, eventTimes, failure }: Exchange): string {
  if (duration === undefined) return 'It has not ended yet.';
  return eventTimes && !failure ? 'The client stopped listening here.' : 'It broke off here.';
}

/** A stream's messages, each with its time, or nothing for another response. */
export function messagesOf(exchange: Exchange, masker: Masker): string[] | undefined {
  const { messages, eventTimes } = exchange;
  if (messages) return messages.map((message) => messageLine(message, masker));
  return (
    eventTimes &&
    maskedBody(exchange, 'response', masker)
      .replaceAll('\r', '')
      .split('\n\n')
      .flatMap((event, at) => {
        const time = eventTimes[at];
        return event
          ? `${time === undefined ? '-' : `+${milliseconds(time)}`} ${event.replaceAll('\n', '\n  ')}`
          : [];
      })
  );
}

function messageLine({ at, isSent, kind, text, size }: Message, masker: Masker): string {
  const start = `+${milliseconds(at)} ${isSent ? 'client' : 'server'}:`;
  if (kind === 'binary') return `${start} [${formatSize(size)}, not text]`;
  const rest = Buffer.byteLength(text) < size ? ` [kept in part, of ${formatSize(size)}]` : '';
  return `${start} ${kind === 'close' ? 'closes with ' : ''}${masker.text(text).replaceAll('\n', '\n  ').replaceAll('\0', '␀')}${rest}`;
}
