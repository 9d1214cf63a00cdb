// No list of secret-looking names is complete. So a text is hidden unless its form shows that it is harmless.
import { existsSync } from 'node:fs';
import { expandPath } from '../machine.ts';

export const MASK = '***';

/** Words that servers take as a command or a setting, and that say nothing about a person. */
const COMMON_WORD =
  /^(|true|false|yes|no|on|off|[01]|stdio|https?|sse|streamable[-_]?http|(http|sse)-(only|first)|mcp|server?|start|run|local|remote|localhost|127\.0\.0\.1|0\.0\.0\.0|debug|info|warn|error|production|development|application\/json)$/i;
/** Each client's way to name a variable or a prompt. */
const REFERENCE =
  /^(?:(?:Bearer|Basic|Token) )?(?:\$\{\{ ?secrets\.(\w+) ?\}\}|\$\{(?:env:|input:)?([\w.-]+)\}|\{env:(\w+)\}|\$([A-Z]+(?:_[A-Z]+)+))/;
const ADDRESS = /^((?:jdbc:)?[a-z][a-z\d+]{1,20}:\/\/)(.*)$/s;
const HOST = /^(?:[\w.-]+|\[[\da-f:]+\])(?::\d{1,5})?$/i;
/** Some services put the key in the host's name. */
const GENERATED_SUBDOMAIN = /^(?=[\w-]*\d)[\w-]{12,}(?=\.[\w-]+\.[a-z])/i;
const SCRIPT = /^(?:[~.]{0,2}|[a-z]:)[\\/](.+)\.(?:[cm]?[jt]s|py|jar|sh|exe|dll)$/i;
const COMMON_URL_PATH = /^(?:\/(?:mcp|sse|api|v\d{1,2})(?=$|[/?#]))*(?:\/$)?/;
const MAX_PATH_LENGTH = 4096;

/** Whether a text is made of words, as a flag's or a variable's name is and a generated key is not. */
export function isName(text: string): boolean {
  const isWord = (part: string): boolean =>
    part.length <= 30 && /^[a-z]*([A-Z][a-z]+){0,5}[A-Z]*$/.test(part.replace(/\d{1,3}/, ''));
  return /^[A-Za-z_]/.test(text) && text.split(/[_.-]/).every(isWord);
}

/** What may be shown of one value: a common word, a reference, an address's host, or a path that exists. */
export function maskValue(text: string): string {
  if (COMMON_WORD.test(text)) return text;
  const [reference, ...names] = REFERENCE.exec(text) ?? [];
  if (reference && isName(names.join(''))) return upTo(reference, text);
  const [, scheme, rest = ''] = ADDRESS.exec(text) ?? [];
  if (scheme) return scheme + (rest.startsWith('/') ? maskPath(rest) : maskAddress(rest));
  return maskPath(text);
}

/** The start of a text, with a mask for whatever follows it. */
function upTo(start: string, text: string): string {
  if (start === text) return text;
  return start + (/^[\\/:?#;]/.exec(text.slice(start.length))?.[0] ?? '') + MASK;
}

/** Not `URL`, which takes `user:123/abc@host` for a host, a port and a path. */
function maskAddress(address: string): string {
  const hostEnd = address.search(/[/?#;\s]|$/);
  const hostStart = address.lastIndexOf('@') + 1;
  const host = address.slice(hostStart, hostEnd);
  if (!HOST.test(host)) return MASK;
  const path = COMMON_URL_PATH.exec(address.slice(hostEnd))?.[0] ?? '';
  const shown = upTo(host + path, address.slice(hostStart)).replace(GENERATED_SUBDOMAIN, MASK);
  return (hostStart > 0 ? `${MASK}@` : '') + shown;
}

/** As much of a path as exists. A colon ends one too, as in Docker's `/here:/there`. */
function maskPath(text: string): string {
  // A bare word is no path: a password may well be the name of a folder here.
  if (!/[\\/.~]/.test(text) || text.length > MAX_PATH_LENGTH) return MASK;
  // Merely looking at another machine's share sends it the user's credentials.
  if (/^[\\/]{2}/.test(text)) return MASK;
  // A script that has moved is the very path that a person needs to see.
  if (
    SCRIPT.exec(text)?.[1]
      ?.split(/[\\/]\.?/)
      .every(isName)
  )
    return text;
  let found = '';
  for (const { index } of text.matchAll(/(?<=[^\\/])(?:[\\/]|(?<!^\w):|$)|(?<=[\\/])$/g)) {
    if (!existsSync(expandPath(text.slice(0, index)))) break;
    found = text.slice(0, index);
  }
  return found ? upTo(found, text) : MASK;
}
