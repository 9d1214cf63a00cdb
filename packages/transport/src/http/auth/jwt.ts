import { type AuthInfo, OAuthError, OAuthErrorCode } from '@modelcontextprotocol/server';
import { createRemoteJWKSet, errors, type JWTPayload, type JWTVerifyGetKey, jwtVerify } from 'jose';
import { LRUCache } from 'lru-cache';
import { UsageError } from '../../usage-error.ts';
import { isLoopback, parseUrl } from '../addresses.ts';

const DISCOVERY_TIMEOUT_MS = 5000;
const DISCOVERY_RETRY_MS = 2000;
/** A signature is checked once a minute, not once a call. Expiry is checked on every call. */
const REMEMBER = { max: 10_000, ttl: 60_000 };

const isSafe = (url: URL): boolean => url.protocol === 'https:' || isLoopback(url.hostname);

/** Checks access tokens against the keys that their issuer publishes. */
export class JwtVerifier {
  readonly #issuer: string;
  readonly #verified = new LRUCache<string, AuthInfo>(REMEMBER);
  #keys: Promise<JWTVerifyGetKey> | undefined;

  constructor(issuer: string) {
    if (!isSafe(parseUrl(issuer, '--oauth-issuer'))) {
      throw new UsageError('--oauth-issuer must use https, unless it is on this machine.');
    }
    this.#issuer = issuer;
  }

  /** Throws `OAuthError` if the token is at fault, and any other error if the issuer is. */
  async verify(token: string, audience: string): Promise<AuthInfo> {
    const known = this.#verified.get(token);
    if (known) return known;
    const getKey: JWTVerifyGetKey = async (...args) => (await this.#discoverOnce())(...args);
    try {
      const claims = { issuer: this.#issuer, audience, requiredClaims: ['exp'] };
      const auth = authOf(token, (await jwtVerify(token, getKey, claims)).payload);
      this.#verified.set(token, auth);
      return auth;
    } catch (error) {
      const isAboutToken =
        error instanceof errors.JOSEError && !/GENERIC|JWKS_(TIMEOUT|INVALID)/.test(error.code);
      throw isAboutToken ? new OAuthError(OAuthErrorCode.InvalidToken, error.message) : error;
    }
  }

  /** On first use, so that the server can start while its issuer is down. */
  #discoverOnce(): Promise<JWTVerifyGetKey> {
    this.#keys ??= discoverKeys(this.#issuer).catch((error) => {
      setTimeout(() => {
        this.#keys = undefined;
      }, DISCOVERY_RETRY_MS).unref();
      throw error;
    });
    return this.#keys;
  }
}

/** Looks where RFC 8414 and OpenID Connect each put an issuer's metadata. */
async function discoverKeys(issuer: string): Promise<JWTVerifyGetKey> {
  const { origin, pathname } = new URL(issuer);
  const path = pathname.replace(/\/$/, '');
  for (const address of [
    `${origin}/.well-known/oauth-authorization-server${path}`,
    `${origin}/.well-known/openid-configuration${path}`,
    `${origin}${path}/.well-known/openid-configuration`,
  ]) {
    const response = await fetch(address, { signal: AbortSignal.timeout(DISCOVERY_TIMEOUT_MS) });
    const metadata = (await response.json().catch(() => ({}))) as {
      issuer?: string;
      jwks_uri?: string;
    };
    if (!response.ok || !metadata.jwks_uri) continue;
    if (metadata.issuer !== issuer)
      throw new Error(`The issuer calls itself ${metadata.issuer}, not ${issuer}`);
    const keys = new URL(metadata.jwks_uri);
    if (!isSafe(keys)) throw new Error(`The issuer's keys are not served over https: ${keys}`);
    return createRemoteJWKSet(keys);
  }
  throw new Error(`${issuer} publishes no metadata with a jwks_uri`);
}

function authOf(token: string, claims: JWTPayload): AuthInfo {
  const clientId = claims.client_id ?? claims.azp;
  const subject = claims.sub ?? clientId;
  if (typeof subject !== 'string')
    throw new OAuthError(OAuthErrorCode.InvalidToken, 'The token names no subject');
  // Microsoft and Okta write `scp`, the latter as a list.
  const scopes = [claims.scope ?? claims.scp ?? []]
    .flat()
    .flatMap((text) => String(text).split(' '));
  return {
    token,
    clientId: String(clientId ?? subject),
    scopes,
    expiresAt: claims.exp,
    extra: { caller: `oauth:${subject}` },
  };
}
