// Secrets that the name of their setting does not give away: parts of an address, and keys known only by their form.
import { isSecretSetting } from '@toolyard/clients';

export interface SecretPart {
  start: number;
  end: number;
  label: string;
  /** Only its form tells, so it may be an id. */
  isGuess: boolean;
}

const ADDRESS = /[a-z][\w+.-]{0,30}:\/\/[^\s"']*/gi;
/** Up to the last `@`, since people leave one in a password unescaped. */
const PASSWORD = /^[^/]*\/\/[^/:@]*:(?<secret>[^/]+)@/dg;
/** Go's MySQL driver takes an address with no scheme. */
const BARE_PASSWORD = /^[\w.-]+:(?<secret>\S+)@(tcp|unix)\(/dg;
const PARAMETER = /[?&;](?<name>[\w.-]+)=(?<secret>[^&;#]+)/dg;
/** A user, or a step of the path. */
const SEGMENT = /\/(?<secret>[\w=+-]+)(?=$|[/?#@])/dg;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const COMMIT = /^[\da-f]{40}$/;
const NAMES_NO_SECRET = /(^|[_-])(ids?|uuid|sha\d*|commit|rev|ref|name|path|dir|file)$/i;

/** People put a number at the end of a word, and a generator puts digits all through it. */
function looksGenerated(text: string): boolean {
  if (!/^\w[\w.+/=-]{19,}$/.test(text)) return false;
  const isMixed = (run: string): boolean =>
    run.length >= 16 && (/\d[a-z]+\d/i.test(run) || (run.match(/[a-z][A-Z]/g) ?? []).length > 5);
  return UUID.test(text) || text.split(/[\W_]/).some(isMixed);
}

const isNamedSecret = (name: string, value: string): boolean =>
  isSecretSetting(name, value) || /^-*key$/i.test(name);

const isLikelyKey = (name: string, value: string): boolean =>
  !NAMES_NO_SECRET.test(name) && !/[a-z]Id$/.test(name) && looksGenerated(value);

function partsMatching(
  pattern: RegExp,
  text: string,
  offset: number,
  judge: (secret: string, name: string) => Pick<SecretPart, 'label' | 'isGuess'> | false,
): SecretPart[] {
  return [...text.matchAll(pattern)].flatMap(({ groups, indices }) => {
    const verdict = judge(groups?.secret ?? '', groups?.name ?? '');
    const [start = 0, end = 0] = indices?.groups?.secret ?? [];
    return verdict ? { ...verdict, start: offset + start, end: offset + end } : [];
  });
}

const password = (): { label: string; isGuess: boolean } => ({ label: 'password', isGuess: false });
const GUESS = { label: 'key', isGuess: true };

/** The passwords and keys in a text's addresses. They may overlap, and the surest come first. */
export function secretsInAddresses(text: string): SecretPart[] {
  return [
    ...partsMatching(BARE_PASSWORD, text, 0, password),
    ...[...text.matchAll(ADDRESS)].flatMap(({ 0: address, index }) => [
      ...partsMatching(PASSWORD, address, index, password),
      ...partsMatching(PARAMETER, address, index, (secret, name) =>
        isNamedSecret(name, secret)
          ? { label: name, isGuess: false }
          : isLikelyKey(name, secret) && GUESS,
      ),
      ...partsMatching(
        SEGMENT,
        address.startsWith('file:') ? '' : address,
        index,
        (secret) => looksGenerated(secret) && !COMMIT.test(secret) && GUESS,
      ),
    ]),
  ];
}

/** The secret parts of the value of a variable, flag or header. `name` is empty for a plain argument. */
export function secretPartsOf(name: string, value: string): SecretPart[] {
  const isKey = /^-*key$/i.test(name) ? /^\w[\w=+-]*$/.test(value) : isLikelyKey(name, value);
  return isKey ? [{ ...GUESS, start: 0, end: value.length }] : secretsInAddresses(value);
}
