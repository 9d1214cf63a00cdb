export const dynamic = 'force-dynamic';

/** For a load balancer. It is also the empty route that the API is measured against. */
export function GET(): Response {
  return new Response('ok');
}
