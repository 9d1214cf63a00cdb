import { createHmac, randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Exchange } from '../records/exchange.ts';
import { pairsOf } from '../records/headers.ts';
import { withoutPercents } from './escapes.ts';
import { findSecrets } from './find.ts';
import { isSecret, Names } from './names.ts';
import { PasswordFields } from './password-fields.ts';
import { SeenSecrets } from './seen.ts';
import { merged, type Span } from './spans.ts';

export const MASK_START = '[masked:';
export const MASK = /\[masked:[\da-f]{8}\]/g;
/** A masked number needs quotes for JSON to stay JSON, and must not pass for a string. */
export const NUMBER_NOTE = ' (a number)';

const COOKIE = /(?<=^|;) *(?:([^=;]*)=)?([^;]*)/dg;
/** Letters with digits, or in mixed case, unlike a setting such as `system` or `Europe/Oslo`. */
const COOKIE_LIKE_A_KEY = /^(?!\d{4}-\d\d-)(?=.*(?:[a-zA-Z]\d|\d[a-zA-Z]|[a-z][A-Z]))[\w+=.~|-]+$/;
const SCHEME = /^(Bearer|Basic|Digest|Token|Negotiate|NTLM|DPoP|Api-?Key)( +|$)/i;
const ORDINARY = /\s|^\/|^https?:|^\p{Lu}?\p{Ll}+$/u;

/** A part of a masked text, and what stood there. */
export type Originals = Map<string, string>;

/** Replaces each credential by a tag, which is the same for the same value. */
export class Masker {
  /** New at each start, so that a tag cannot be looked up in a list of passwords. */
  readonly #key = randomBytes(32);
  readonly #names: Names;
  readonly #passwordFields: PasswordFields;
  readonly #seen = new SeenSecrets();
  /** Most headers come again in each request, and need no second look. */
  readonly #studiedHeaders = new LRUCache<string, true>({ max: 2000 });

  constructor(addedNames: string[]) {
    this.#names = new Names(addedNames);
    this.#passwordFields = new PasswordFields(this.#names);
  }

  /** Notes an exchange's credentials, so that they are masked elsewhere too. */
  learn(exchange: Exchange): void {
    const { url, request, response, messages = [], isAsset, status } = exchange;
    if (!isAsset) this.#passwordFields.learn(response.content.text);
    const sent = [request.content.text, ...messages.map(({ text }) => text)];
    const spans = [this.#find(url), ...sent.map((text) => this.#findInSent(text))].map((found) =>
      found.filter(({ isGuess, value }) => !isGuess || !ORDINARY.test(value)),
    );
    // A server's own credentials are no words or paths. Its translations under `forgotPassword` are.
    const issued = isAsset ? [] : this.#find(response.content.text, status >= 400);
    spans.push(issued.filter(({ value }) => !ORDINARY.test(value)));
    for (const [name, value] of pairsOf(request.headers.concat(response.headers))) {
      if (this.#studiedHeaders.get(name + value)) continue;
      this.#studiedHeaders.set(name + value, true);
      spans.push(this.#findInHeader(name, value, true));
      const [, pair] = /^Basic +(\S+)/i.exec(value) ?? [];
      if (pair)
        this.#seen.add(
          Buffer.from(pair, 'base64')
            .toString()
            .replace(/^[^:]*:/, ''),
        );
    }
    // If the password is "password", masking that word everywhere would give it away.
    for (const { value } of spans.flatMap(merged))
      if (!/^[a-z_]+$/i.test(value) || this.#names.secrecyOf(value) === 'no') this.#seen.add(value);
  }

  url({ url }: Exchange, originals?: Originals): string {
    return this.#replace(url, this.#find(url), originals);
  }

  /** `responseOf` is the exchange, if this is the text of its response. */
  text(text: string, responseOf?: Exchange, originals?: Originals): string {
    const spans = responseOf ? this.#find(text, responseOf.status >= 400) : this.#findInSent(text);
    return this.#replace(text, spans, originals);
  }

  header(name: string, value: string, originals?: Originals): string {
    return this.#replace(value, this.#findInHeader(name, value, false), originals);
  }

  #find(text: string, isError = false): Span[] {
    return text ? findSecrets(text, this.#names, isError) : [];
  }

  #findInSent(text: string): Span[] {
    return text ? findSecrets(text, this.#passwordFields.namesFor(text)) : [];
  }

  /** Any cookie may be a session, so all are masked. With `isSureOnly`, one such as `theme=system` is passed over. */
  #findInHeader(name: string, value: string, isSureOnly: boolean): Span[] {
    if (/^(set-)?cookie$/i.test(name)) {
      const cookies = /^set/i.test(name) ? (value.split(';', 1)[0] as string) : value;
      return [...cookies.matchAll(COOKIE)].flatMap(({ 1: key = '', 2: spelt = '', indices }) => {
        const [start, end] = indices?.[2] ?? [0, 0];
        const content = withoutPercents(spelt.trim().replace(/^"(.*)"$/, '$1'));
        const isSure = this.#names.secrecyOf(key) !== 'no' || COOKIE_LIKE_A_KEY.test(content);
        const secrecy = !isSureOnly || isSure ? 'secret' : 'maybe';
        return isSecret(secrecy, content) ? { start, end, value: content } : [];
      });
    }
    // A browser cannot give a WebSocket an Authorization header, so apps put their token among its protocols.
    if (/^sec-websocket-protocol$/i.test(name))
      return [...value.matchAll(/(?<=(?:^|([^\s,]{1,80}), *))[^\s,]+/g)].flatMap(
        ({ 0: item, 1: before = '', index }) =>
          isSecret(this.#names.secrecyOf(before) === 'no' ? 'maybe' : 'secret', item)
            ? { start: index, end: index + item.length, value: item }
            : [],
      );
    const start = SCHEME.exec(value)?.[0].length ?? 0;
    const secrecy = this.#names.secrecyOfHeader(name);
    const rest = value.slice(start);
    return isSecret(secrecy, rest)
      ? [{ start, end: value.length, value: rest }]
      : this.#find(value);
  }

  #replace(text: string, spans: Span[], originals?: Originals): string {
    let [masked, done] = ['', 0];
    for (const { start, end, value, quote = '' } of merged(this.#seen.findIn(text).concat(spans))) {
      const tag = createHmac('sha256', this.#key).update(value).digest('hex').slice(0, 8);
      const mask = `${quote}${MASK_START}${tag}]${quote && NUMBER_NOTE}${quote}`;
      originals?.set(mask, text.slice(start, end));
      masked += text.slice(done, start) + mask;
      done = end;
    }
    return masked + text.slice(done);
  }
}
