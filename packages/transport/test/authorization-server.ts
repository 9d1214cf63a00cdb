import { once } from 'node:events';
import { createServer } from 'node:http';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import Provider from 'oidc-provider';

/** A real authorization server on loopback. Its one user signs in at once, and grants `allowed`. */
export async function startAuthorizationServer() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const { privateKey } = await generateKeyPair('RS256', { extractable: true });
  const user = { allowed: 'mcp:read mcp:write' };

  const provider = new Provider(issuer, {
    jwks: { keys: [{ ...(await exportJWK(privateKey)), kid: 'key' }] },
    cookies: { keys: ['test'] },
    scopes: ['mcp:read', 'mcp:write'],
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    features: {
      devInteractions: { enabled: false },
      registration: { enabled: true },
      resourceIndicators: {
        enabled: true,
        getResourceServerInfo: (_, audience) => ({
          audience,
          scope: user.allowed,
          accessTokenFormat: 'jwt',
        }),
      },
    },
  });
  const callback = provider.callback();
  server.on('request', async (request, response) => {
    if (!request.url.startsWith('/interaction/')) return callback(request, response);
    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId: 'user-1', clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    grant.addResourceScope(params.resource, user.allowed);
    await provider.interactionFinished(request, response, {
      login: { accountId: 'user-1' },
      consent: { grantId: await grant.save() },
    });
  });

  return {
    issuer,
    user,
    /** A token with claims that the provider would not issue. */
    sign: (claims, key = privateKey) =>
      new SignJWT(claims).setProtectedHeader({ alg: 'RS256', kid: 'key' }).sign(key),
    close: () => server.close().closeAllConnections(),
  };
}

/** Follows redirects as a browser would, up to the one back to the client, and returns its query. */
export async function signIn(address, redirectUrl) {
  const cookies = new Map();
  let url = new URL(address);
  while (!url.href.startsWith(redirectUrl)) {
    const response = await fetch(url, {
      redirect: 'manual',
      headers: { Cookie: [...cookies.values()].join('; ') },
    });
    if (!response.headers.has('location')) throw new Error(await response.text());
    for (const cookie of response.headers.getSetCookie())
      cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
    url = new URL(response.headers.get('location'), url);
  }
  return url.searchParams;
}
