import { hash, randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { AuthInfo } from '@modelcontextprotocol/server';
import { UsageError } from '../../usage-error.ts';
import type { HttpSettings } from '../settings.ts';
import { READ_SCOPE, WRITE_SCOPE } from './scopes.ts';

const digestOf = (token: string): string => hash('sha256', token);

/** May do all that the server offers. The SDK refuses a token with no expiry. */
export function fullAccess(caller: string, token = ''): AuthInfo {
  const scopes = [READ_SCOPE, WRITE_SCOPE];
  return { token, clientId: caller, scopes, expiresAt: Number.MAX_SAFE_INTEGER, extra: { caller } };
}

/** Fixed bearer tokens. Each is a caller of its own. */
export class StaticTokens {
  /** Made because the settings give no other way in. */
  readonly generated: string | undefined;
  /** Looking up a digest takes no time that depends on how much of a guess was right. */
  readonly #byDigest = new Map<string, AuthInfo>();

  constructor({ token, tokenFile, oauthIssuer, noAuth }: HttpSettings) {
    for (const given of [
      ...(token ? [token.trim()] : []),
      ...(tokenFile ? tokensIn(tokenFile) : []),
    ]) {
      if (!/^[!-+\--~]+$/.test(given)) {
        throw new UsageError('A token may hold only visible ASCII, with no space or comma.');
      }
      const digest = digestOf(given);
      this.#byDigest.set(digest, fullAccess(`token:${digest.slice(0, 12)}`, given));
    }
    if (this.#byDigest.size > 0 || oauthIssuer || noAuth) return;
    this.generated = randomBytes(32).toString('base64url');
    // The same caller after a restart, so that what it owns is still its own.
    this.#byDigest.set(digestOf(this.generated), fullAccess('token:generated', this.generated));
  }

  find(token: string): AuthInfo | undefined {
    return this.#byDigest.get(digestOf(token));
  }
}

function tokensIn(file: string): string[] {
  const lines = readFileSync(file, 'utf8')
    .split('\n')
    .map((line) => line.replace(/(^|\s)#.*/s, '').trim());
  const tokens = lines.filter((line) => line !== '');
  if (tokens.length === 0) throw new UsageError(`${file} holds no token.`);
  return tokens;
}
