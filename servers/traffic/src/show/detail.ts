import { localTime } from '@toolyard/host';
import { clip } from '@toolyard/kit';
import type { Masker } from '../masking/masker.ts';
import type { Exchange } from '../records/exchange.ts';
import { pairsOf } from '../records/headers.ts';
import { maskedBody, messagesOf, PARTS, type Part, remarksOnBody } from './bodies.ts';
import { milliseconds, shortened, sizeOf, statusOf } from './line.ts';

/** Of the output budget. More is one call away, and most questions need no more. */
const SHARES = { body: 0.15, header: 0.025 };
const LONGEST_MESSAGE = 500;
const STYLE_RULES = /(<style\b[^<>]*>)[^<]+/gi;

/** Both sides of an exchange, with the start of each body. */
export function detailOf(exchange: Exchange, masker: Masker, budget: number): string {
  const {
    id,
    time,
    method,
    origin,
    status,
    statusText,
    waited,
    duration,
    failure,
    remarks = [],
  } = exchange;
  const times = [
    waited !== undefined && `headers after ${milliseconds(waited)}`,
    duration === undefined ? 'not ended yet' : `ended after ${milliseconds(duration)}`,
  ];
  const head = [
    `#${id} ${method} ${origin}${shortened(masker.url(exchange), budget * SHARES.body)}`,
    `${statusOf(exchange)} ${masker.text(statusText)}`.trim(),
    `Sent ${localTime(time)}; ${times.filter(Boolean).join('; ')}`,
    ...(failure ? [failure] : []),
    ...remarks.map((remark) => `[${masker.text(remark)}]`),
  ];
  const sections = PARTS.filter((part) => part === 'request' || status > 0).flatMap((part) => {
    const name = part === 'request' ? 'Request' : 'Response';
    const headers = pairsOf(exchange[part].headers).map(
      ([key, value]) => `${key}: ${shortened(masker.header(key, value), budget * SHARES.header)}`,
    );
    const { size, isCut } = exchange[part];
    const amount = isCut && size === 0 ? 'size unknown' : sizeOf(exchange[part]);
    const body = [
      startOf(exchange, part, masker, budget * SHARES.body),
      ...remarksOnBody(exchange, part).map((remark) => `[${remark}]`),
    ].filter(Boolean);
    const title =
      exchange.messages && part === 'response' ? 'Messages' : `${name} body (${amount})`;
    return [
      [`${name} headers:`, ...headers],
      body.length > 0 ? [`${title}:`, ...body] : [`${title}: none`],
    ];
  });
  return [head, ...sections].map((lines) => lines.join('\n')).join('\n\n');
}

function startOf(exchange: Exchange, part: Part, masker: Masker, room: number): string {
  const more = `get_request with id=${exchange.id} and part="${part}" gives all`;
  const messages = part === 'response' && messagesOf(exchange, masker);
  if (messages) {
    const latest: string[] = [];
    for (
      let left = room;
      left > 0 && latest.length < messages.length;
      left -= latest[0]?.length ?? 0
    )
      latest.unshift(shortened(messages.at(-1 - latest.length) as string, LONGEST_MESSAGE));
    const isAll = latest.join('') === messages.join('');
    return (
      latest.join('\n') +
      (isAll ? '' : `\n[The last ${latest.length} of ${messages.length}, long ones cut: ${more}.]`)
    );
  }
  const text = maskedBody(exchange, part, masker);
  if (text.length <= room) return text;
  const json = /^\s*[[{]/.test(text) ? ', and takes outline=true or a JSONPath as selector' : '';
  // A framework's error page begins with more CSS than there is room for.
  const lean = /^\s*</.test(text) ? text.replace(STYLE_RULES, '$1…') : text;
  const without = lean.length < text.length ? ', without CSS' : '';
  return `${clip(lean, room)}\n[The start of ${text.length} characters${without}: ${more}${json}.]`;
}
