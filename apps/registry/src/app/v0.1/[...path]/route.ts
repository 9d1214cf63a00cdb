import { ApiError, answer } from '../../../api/answer.ts';
import { catalog } from '../../../data/catalog.ts';

const CORS = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Allow-Methods': 'GET, OPTIONS',
  'Access-Control-Allow-Headers': 'Authorization, Content-Type, If-None-Match',
  'Access-Control-Expose-Headers': 'ETag',
};

export function GET(request: Request): Response {
  const current = catalog();
  const etag = `"${current.edition}"`;
  const headers = { ...CORS, ETag: etag, 'Cache-Control': 'public, max-age=60' };
  try {
    const body = answer(new URL(request.url), current);
    if (request.headers.get('if-none-match')?.includes(etag))
      return new Response(null, { status: 304, headers });
    return new Response(body, {
      headers: {
        ...headers,
        'Content-Type': 'application/json',
        'X-Content-Type-Options': 'nosniff',
      },
    });
  } catch (error) {
    if (error instanceof ApiError)
      return Response.json({ error: error.message }, { status: error.status, headers: CORS });
    throw error;
  }
}

export function OPTIONS(): Response {
  return new Response(null, {
    status: 204,
    headers: { ...CORS, 'Access-Control-Max-Age': '86400' },
  });
}
