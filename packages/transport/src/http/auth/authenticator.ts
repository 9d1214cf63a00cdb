import {
  type AuthInfo,
  bearerAuthChallengeResponse,
  getOAuthProtectedResourceMetadataUrl,
  OAuthError,
  OAuthErrorCode,
  verifyBearerToken,
} from '@modelcontextprotocol/server';
import type { Logger } from '../../log.ts';
import { UsageError } from '../../usage-error.ts';
import { isLoopback } from '../addresses.ts';
import { Refusal } from '../refusal.ts';
import type { HttpSettings } from '../settings.ts';
import { JwtVerifier } from './jwt.ts';
import { mayWrite, READ_SCOPE, WRITE_SCOPE } from './scopes.ts';
import { fullAccess, StaticTokens } from './tokens.ts';

const ANONYMOUS = fullAccess('anonymous');
const ALL_SCOPES = [READ_SCOPE, WRITE_SCOPE];

/** Says who a request is from. `resource` is always the endpoint's public address. */
export class Authenticator {
  readonly #settings: HttpSettings;
  readonly #log: Logger;
  readonly #tokens: StaticTokens;
  readonly #jwt: JwtVerifier | undefined;

  constructor(settings: HttpSettings, log: Logger) {
    const { noAuth, host, publicUrl, oauthIssuer, oauthAudience, tokenFile } = settings;
    const isLocal = isLoopback(host) && (!publicUrl || isLoopback(new URL(publicUrl).hostname));
    if (noAuth && !isLocal) throw new UsageError('--no-auth works only on a loopback address.');
    if (noAuth && (oauthIssuer || tokenFile)) {
      throw new UsageError('--no-auth contradicts --oauth-issuer and --token-file.');
    }
    if (oauthAudience && !oauthIssuer)
      throw new UsageError('--oauth-audience needs --oauth-issuer.');
    this.#settings = settings;
    this.#log = log;
    this.#tokens = new StaticTokens(settings);
    this.#jwt = oauthIssuer ? new JwtVerifier(oauthIssuer) : undefined;
  }

  get generatedToken(): string | undefined {
    return this.#tokens.generated;
  }

  /** The caller, or the response that turns the request away. */
  async identify(header: string | undefined, resource: URL): Promise<AuthInfo | Response> {
    if (this.#settings.noAuth) return ANONYMOUS;
    const verifyAccessToken = async (token: string): Promise<AuthInfo> => {
      const audience = this.#settings.oauthAudience ?? resource.href;
      const auth = this.#tokens.find(token) ?? (await this.#jwt?.verify(token, audience));
      if (!auth) throw new OAuthError(OAuthErrorCode.InvalidToken, 'Unknown token');
      return auth;
    };
    try {
      const auth = await verifyBearerToken(header, { verifier: { verifyAccessToken } });
      if (mayWrite(auth) || auth.scopes.includes(READ_SCOPE)) return auth;
      return this.needsScopes([READ_SCOPE], resource);
    } catch (error) {
      if (error instanceof OAuthError) return this.#challenge(error, ALL_SCOPES, resource);
      this.#log('error', 'Could not check a token with its issuer', { error: String(error) });
      throw new Refusal(503, 'The token could not be checked with its issuer.', {
        'Retry-After': '5',
      });
    }
  }

  /** A 403 that tells the client which scopes to ask its user for. */
  needsScopes(scopes: string[], resource: URL): Response {
    const error = new OAuthError(
      OAuthErrorCode.InsufficientScope,
      `This needs the scope ${scopes.at(-1)}`,
    );
    return this.#challenge(error, scopes, resource);
  }

  /** Protected-resource metadata (RFC 9728), where there is an issuer to point to. */
  metadata(resource: URL, name: string): object | undefined {
    if (!this.#jwt) return undefined;
    return {
      resource: resource.href,
      resource_name: name,
      authorization_servers: [this.#settings.oauthIssuer],
      scopes_supported: ALL_SCOPES,
      bearer_methods_supported: ['header'],
    };
  }

  #challenge(error: OAuthError, requiredScopes: string[], resource: URL): Response {
    const resourceMetadataUrl = getOAuthProtectedResourceMetadataUrl(resource);
    return bearerAuthChallengeResponse(
      error,
      this.#jwt ? { requiredScopes, resourceMetadataUrl } : {},
    );
  }
}
