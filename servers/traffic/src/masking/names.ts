// What a name, or the look of a value, says of whether it is a credential.
import { LRUCache } from 'lru-cache';
import { withoutPercents } from './escapes.ts';

/** `maybe` is for names such as `code` and `key`, under which only a random value is one. */
export type Secrecy = 'secret' | 'maybe' | 'no';

const SECRET =
  /(passw(or)?[dt]s?|passphrase|passcode|secrets?|token|credentials?|authorization|cookies?|signature|(api|access|private|secret|signing|encryption|license|auth|master|subscription) ?keys?|\b(pw|[a-z]*(pwd|pswd?)|(?!(by|com|encom|sur|tres|over|under|low|high|band|multi)pass)[a-z]*pass|creds?|senha|kennwort|jwt|t?otp|pin|cv[cv]|csrf|xsrf|bearer|assertion|verifier|mnemonic|dsn|card (number|no))|(recovery|backup|verification|mfa|otp|auth|sms) codes?|(security|secret) answers?|connection string|saml response)( ?(value|confirm\w*|again|repeat|chk|hash|old|new|current))?$/;
const MAYBE =
  /password|secret|token|sess|\b(keys?|code|auth\w*|sid|sig|(sec)?tok|ticket|nonce|state|hmac|access|refresh|(log|sign) ?(in|up)|register)$/;
const HARMLESS_HEADER =
  /(id|ray|etag|match|hash|sha|md5|digest|version|action|accept|type|host|name|time)$|trace|^content-/i;
const NO_VALUE =
  /^(|null|undefined|true|false|none|nan|include|omit|same-origin|\[object object\]|\[masked:\w+\]|\*+|•+|[<>{}[\]])$/i;
const PATH_OR_DATE = /^(\/|https?:|\d{4}-\d\d-\d\d|[\w-]+\/[\w./-]+\.[a-z][a-z\d]{1,3}$)/;

/** `X-API-Key`, `user[password2]` and `accessToken` as plain words. */
const wordsOf = (name: string): string =>
  name
    .replace(/%[\da-f]{2}/gi, ' ')
    .replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4')
    .toLowerCase()
    .replace(/[^\p{L}]+/gu, ' ')
    .trim();

export class Names {
  readonly #added: Set<string>;
  readonly #known: LRUCache<string, Secrecy>;
  #fields: Set<string> | undefined;

  constructor(added: string[], known = new LRUCache<string, Secrecy>({ max: 5000 })) {
    this.#added = new Set(added.map(wordsOf));
    this.#known = known;
  }

  /** With these very names as secret too. */
  withFields(fields: string[]): Names {
    const names = new Names([...this.#added], this.#known);
    names.#fields = new Set(fields);
    return names;
  }

  secrecyOf(name: string): Secrecy {
    if (this.#fields?.has(withoutPercents(name))) return 'secret';
    let secrecy = this.#known.get(name);
    if (secrecy) return secrecy;
    const words = wordsOf(name);
    const isAdded = [...this.#added].some((added) => ` ${words}`.endsWith(` ${added}`));
    secrecy = isAdded || SECRET.test(words) ? 'secret' : MAYBE.test(words) ? 'maybe' : 'no';
    this.#known.set(name, secrecy);
    return secrecy;
  }

  /** Headers carry little else that is random, so there an unknown name counts as `maybe`. */
  secrecyOfHeader(name: string): Secrecy {
    if (/^sec-websocket-key$/i.test(name)) return 'no';
    const secrecy = this.secrecyOf(name);
    return secrecy === 'no' && /^x-/i.test(name) && !HARMLESS_HEADER.test(name) ? 'maybe' : secrecy;
  }
}

/** One long word with digits or mixed case, unlike a code such as `INVALID_EMAIL` or `user-not-found`. */
export function looksRandom(value: string): boolean {
  if (value.length < 12 || !/^[\w+/=.:~%|-]+$/.test(value) || PATH_OR_DATE.test(value))
    return false;
  const changes = value.match(/\d[a-z]|[a-z]\d/gi)?.length ?? 0;
  return (
    changes >= 2 ||
    (value.match(/[a-z][A-Z]/g)?.length ?? 0) > value.length / 6 ||
    /[a-z].*\d{4}/i.test(value.slice(0, 200))
  );
}

/** That a token is missing is often the very fault, so `undefined` and its kin stay. */
export function isSecret(secrecy: Secrecy, value: string): boolean {
  return secrecy === 'secret' ? !NO_VALUE.test(value) : secrecy === 'maybe' && looksRandom(value);
}
