import { parseTime, TIME_EXAMPLES } from '@toolyard/host';
import { ToolError } from '@toolyard/kit';
import { MASK_START, type Masker } from '../masking/masker.ts';
import { CLIENT_LEFT, type Exchange, isError, timeTakenBy } from './exchange.ts';
import { type Addresses, splitAddress, splitRoute } from './origins.ts';

export interface Criteria {
  method?: string | undefined;
  path?: string | undefined;
  status?: string | undefined;
  since?: string | undefined;
  until?: string | undefined;
  min_ms?: number | undefined;
  text?: string | undefined;
}

export type Test = (exchange: Exchange) => boolean;

/** All of the criteria. They apply to what is shown, so that no search can spell out a credential. */
export function filterOf(criteria: Criteria, masker: Masker, addresses: Addresses): Test {
  const { method, path, status, since, until, min_ms, text } = criteria;
  const tests: Test[] = [];
  const now = Date.now();
  if (method) {
    const methods = method.toUpperCase().split(/[\s,|]+/);
    tests.push((exchange) => methods.includes(exchange.method));
  }
  if (status) tests.push(statusTest(status));
  if (since || until) {
    const [from, to] = [since ? timeOf(since) : -Infinity, until ? endOf(until) : Infinity];
    tests.push(({ time }) => time >= from && time <= to);
  }
  if (min_ms) tests.push((exchange) => timeTakenBy(exchange, now) >= min_ms);
  if (path) tests.push(routeTest(path, masker, addresses));
  if (text) tests.push(textTest(text, masker));
  return tests.length === 1
    ? (tests[0] as Test)
    : (exchange) => tests.every((test) => test(exchange));
}

function timeOf(written: string): number {
  const time = parseTime(written);
  if (Number.isNaN(time))
    throw new ToolError(`"${written}" is not a time.`, { hint: `Examples: ${TIME_EXAMPLES}.` });
  return time;
}

/** `until=14:30` takes in that minute, as a date does that day. */
function endOf(written: string): number {
  const [start, text] = [timeOf(written), written.trim()];
  if (/^(today|yesterday|[\d-]+)$/i.test(text)) return new Date(start).setHours(24) - 1;
  const [clock, seconds, fraction] = /\d:\d\d(:\d\d)?(\.)?/.exec(text) ?? [];
  return !clock || fraction ? start : start + (seconds ? 999 : 59_999);
}

function statusTest(written: string): Test {
  const tests = written
    .toLowerCase()
    .split(/[\s,|]+/)
    .map((word): Test => {
      if (/^errors?$/.test(word)) return isError;
      if (word === 'pending') return ({ duration }) => duration === undefined;
      if (!/^[1-5](\d\d|\dx|xx)$/.test(word))
        throw new ToolError(`"${written}" is not a status.`, {
          hint: 'Examples: 404, 5xx, error, pending, or several with commas.',
        });
      const [least, most] = [Number(word.replaceAll('x', '0')), Number(word.replaceAll('x', '9'))];
      // Where the target gave no answer, the browser got a 502 from the proxy, unless it had left.
      return ({ status, failure }) => {
        const seen = status || (failure && failure !== CLIENT_LEFT ? 502 : 0);
        return seen >= least && seen <= most;
      };
    });
  return (exchange) => tests.some((test) => test(exchange));
}

const SHORT_SPELLINGS: Record<string, string> = {
  ' ': '\\+|&nbsp;',
  '\n': '\\\\n',
  '\r': '\\\\r',
  '\t': '\\\\t',
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&apos;',
};

/** A pattern for a text as it is, and as JSON, HTML, a form or an address would spell it. */
function spellingsOf(text: string): string {
  const spell = (sign: string): string => {
    const units = sign
      .split('')
      .map((unit) => `u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
    const itself = `\\${units.join('\\')}`;
    const percent = Buffer.from(sign).toString('hex').replace(/../g, '%$&');
    const point = sign.codePointAt(0) as number;
    const entity = `&#0*${point};|&#x0*${point.toString(16)};`;
    const short = sign in SHORT_SPELLINGS ? `|${SHORT_SPELLINGS[sign]}` : '';
    return `(?:\\\\?${itself}|\\\\${units.join('\\\\')}|${percent}|${entity}${short})`;
  };
  // A browser sends each line break of a form as CR LF.
  return text.replace(/\r?\n|[^a-z\d]/giu, (sign) =>
    sign.endsWith('\n') ? `${spell('\r')}?${spell('\n')}` : spell(sign),
  );
}

function routeTest(written: string, masker: Masker, addresses: Addresses): Test {
  const { method, address, operation = '' } = splitRoute(written);
  const hasAddress = addressTest(address, masker, addresses);
  if (address === written) return hasAddress;
  const quotesIt = pathTest(written, masker);
  return (exchange) =>
    ((!method || exchange.method === method) &&
      exchange.route.endsWith(operation) &&
      hasAddress(exchange)) ||
    quotesIt(exchange);
}

function addressTest(written: string, masker: Masker, addresses: Addresses): Test {
  const { path, origins } = splitAddress(written, addresses);
  const hasPath = pathTest(path, masker);
  if (!origins) return hasPath;
  // An address may also stand in a query, as the one to return to.
  const quotesIt = pathTest(written, masker);
  return (exchange) =>
    (origins.includes(exchange.origin) && hasPath(exchange)) || quotesIt(exchange);
}

/** Masking is slow, so it only confirms what a look at the real text has found. */
function pathTest(path: string, masker: Masker): Test {
  const pieces = path.split(/\*+/).map((piece) =>
    piece
      .split(/(?<=\/):id\b/)
      .map(spellingsOf)
      .join('[^/?]+'),
  );
  // Each piece is looked for once, in turn, so that many stars cost no more than one.
  const patterns = pieces.map((piece) => new RegExp(piece, 'gi'));
  const isIn = (url: string): boolean => {
    let from = 0;
    for (const pattern of patterns) {
      pattern.lastIndex = from;
      if (!pattern.test(url)) return false;
      from = pattern.lastIndex;
    }
    return true;
  };
  const namesMask = path.includes(MASK_START);
  return (exchange) => (namesMask || isIn(exchange.url)) && isIn(masker.url(exchange));
}

function textTest(text: string, masker: Masker): Test {
  const pattern = new RegExp(spellingsOf(text), 'i');
  const namesMask = text.includes(MASK_START);
  const isIn = (real: string, exchange?: Exchange): boolean =>
    real !== '' && (namesMask || pattern.test(real)) && pattern.test(masker.text(real, exchange));
  return (exchange) =>
    isIn(exchange.request.content.text) ||
    isIn(exchange.response.content.text, exchange) ||
    (exchange.messages?.some((message) => isIn(message.text)) ?? false);
}
