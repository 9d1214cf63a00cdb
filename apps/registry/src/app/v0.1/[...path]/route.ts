import { LRUCache } from 'lru-cache';
import { ApiError, answer } from '../../../api/answer.ts';
import { catalog } from '../../../data/catalog.ts';

const CORS = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Allow-Methods': 'GET, OPTIONS',
  'Access-Control-Allow-Headers': 'Authorization, Content-Type, If-None-Match',
  'Access-Control-Expose-Headers': 'ETag',
};

/** A catalog never changes, and clients ask for the same few pages. */
const answers = new LRUCache<string, Buffer<ArrayBuffer>>({
  maxSize: 32_000_000,
  sizeCalculation: (body, key) => body.length + key.length,
});

export function GET(request: Request): Response {
  const current = catalog();
  const etag = `"${current.edition}"`;
  const headers = { ...CORS, ETag: etag, 'Cache-Control': 'public, max-age=60' };
  try {
    const key = etag + request.url;
    const body = answers.get(key) ?? answer(new URL(request.url), current);
    answers.set(key, body);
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
