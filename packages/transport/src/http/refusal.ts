/** Ends a request with an HTTP status, and a JSON-RPC error that a client can show. */
export class Refusal extends Error {
  readonly status: number;
  readonly headers: Record<string, string>;
  readonly code: number;

  constructor(
    status: number,
    message: string,
    headers: Record<string, string> = {},
    code = -32_000,
  ) {
    super(message);
    this.status = status;
    this.headers = headers;
    this.code = code;
  }

  toResponse(): Response {
    const { status, headers, code, message } = this;
    return Response.json(
      { jsonrpc: '2.0', id: null, error: { code, message } },
      { status, headers },
    );
  }
}

export function tooMany(message: string, retrySeconds: number): Refusal {
  return new Refusal(429, message, { 'Retry-After': String(Math.ceil(retrySeconds)) });
}
