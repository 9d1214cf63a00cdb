import { errorCode } from '@toolyard/host';
import { ToolError } from '@toolyard/kit';

const CAUSES: Record<string, string> = {
  ENOTFOUND: 'no host has that name',
  EAI_AGAIN: 'the name could not be looked up',
  ECONNREFUSED: 'the connection was refused',
  ECONNRESET: 'the connection was reset',
  UND_ERR_SOCKET: 'the connection closed before the response ended',
  Z_DATA_ERROR: 'the body is not compressed as its header says',
};

const UNKNOWN_AUTHORITY = /SELF_SIGNED_CERT|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)/;
const PROXY_LOGIN =
  'Put user:password@ before the host in the URL of the proxy. NTLM and Kerberos need a local relay, such as Px or Cntlm.';

/** Why a request got no answer, in words that say what to change. */
export function networkError(url: URL, proxy: URL | undefined, cause: unknown): ToolError {
  const [code, { message }] = [errorCode(cause) ?? '', cause as Error];
  const failed = `Failed to fetch ${url.href}${proxy ? ` through the proxy ${proxy.host}` : ''}`;
  if (proxy && message.includes('(407)'))
    return new ToolError(`${failed}: the proxy wants a login (407).`, { hint: PROXY_LOGIN, cause });
  const hint = UNKNOWN_AUTHORITY.test(code)
    ? "If a company's proxy signs the certificate, the user can name its authority's file in NODE_EXTRA_CA_CERTS."
    : undefined;
  return new ToolError(`${failed}: ${CAUSES[code] ?? (message || code)}.`, { hint, cause });
}
