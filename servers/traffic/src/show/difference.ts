import { diffJson } from '@toolyard/documents/json';
import { formatSize } from '@toolyard/host';
import { ToolError } from '@toolyard/kit';
import { diffLines } from 'diff';
import type { Masker } from '../masking/masker.ts';
import type { Exchange } from '../records/exchange.ts';
import { mediaTypeOf, pairsOf } from '../records/headers.ts';
import { maskedBody, remarksOnBody } from './bodies.ts';
import { shortened, statusOf } from './line.ts';

const LONGEST_LINE = 1000;
const MOST_EDITS = 1000;
/** These differ whenever time passes or the body does. */
const UNINTERESTING = /^(date|content-length|connection|keep-alive|transfer-encoding|etag)$/i;

/** How one response differs from another: `-` for the first, and `+` for the second. */
export function differenceOf(before: Exchange, after: Exchange, masker: Masker): string[] {
  const [from, to] = [before, after].map(statusOf);
  const [oldHeaders = [], newHeaders = []] = [before, after].map(({ response }) =>
    pairsOf(response.headers)
      .filter(([name]) => !UNINTERESTING.test(name))
      .map(([name, value]) => `${name.toLowerCase()}: ${masker.header(name, value)}`),
  );
  const headers = [
    ...oldHeaders.filter((line) => !newHeaders.includes(line)).map((line) => `- ${line}`),
    ...newHeaders.filter((line) => !oldHeaders.includes(line)).map((line) => `+ ${line}`),
  ];
  const remarks = [before, after].flatMap((exchange) =>
    remarksOnBody(exchange, 'response').map((remark) => `[Body of #${exchange.id}: ${remark}]`),
  );
  return [
    from === to ? `Status: the same, ${to}` : `Status: was ${from}, is ${to}`,
    headers.length > 0 ? 'Headers:' : 'Headers: the same',
    ...headers,
    ...remarks,
    ...bodyDifference(before, after, masker),
  ].map((line) => shortened(line, LONGEST_LINE));
}

function bodyDifference(before: Exchange, after: Exchange, masker: Masker): string[] {
  const [was = '', is = ''] = [before, after].map((exchange) =>
    maskedBody(exchange, 'response', masker),
  );
  const sides = [before.response, after.response] as const;
  const same = sides.every(({ isWhole }) => isWhole)
    ? 'the same'
    : 'the same as far as it was kept';
  if (was === is) {
    const isUnseen = sides.some(({ content }) => content.remark) && sides[0].kept !== sides[1].kept;
    return [
      `Body: ${isUnseen ? `other bytes, ${sides.map(({ size }) => formatSize(size)).join(' and ')}` : same}`,
    ];
  }
  try {
    const lines = diffJson(was, is);
    return lines.length > 0
      ? ['Body:', ...lines]
      : ['Body: the same JSON, in another order or spacing'];
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
  }
  // An error page and the JSON that took its place have no lines to compare.
  if (mediaTypeOf(sides[0].headers) !== mediaTypeOf(sides[1].headers) && is)
    return ['Body: of another type. The new one:', ...is.trimEnd().split('\n')];
  // A page may be one line, in which a change would not be found.
  const [from = '', to = ''] = [was, is].map(
    (text) => `${text.replaceAll('><', '>\n<').replaceAll('\r', '␍')}\n`,
  );
  const changes = diffLines(from, to, { maxEditLength: MOST_EDITS });
  if (!changes)
    return [
      `Body: over ${MOST_EDITS} lines differ. get_request with id=${after.id} shows the new one.`,
    ];
  const lines = changes.flatMap(({ added, removed, value }) =>
    added || removed
      ? value
          .slice(0, -1)
          .split('\n')
          .map((line) => `${added ? '+' : '-'} ${line}`)
      : [],
  );
  return ['Body:', ...lines];
}
