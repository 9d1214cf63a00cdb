import { headers } from 'next/headers';
import settings from '../../../../toolyard.json' with { type: 'json' };

export const project: {
  scope: string;
  namespace: string;
  repository: string | null;
  site: string | null;
} = settings;

/** The address that a deployment says it has. */
export const publicAddress = (): string | undefined =>
  process.env.TOOLYARD_SITE_URL?.replace(/\/$/, '');

/** Where this site is, for links that leave a page. */
export async function origin(): Promise<string> {
  const request = await headers();
  const asked = `${request.get('x-forwarded-proto') ?? 'http'}://${request.get('host')}`;
  return publicAddress() ?? project.site ?? asked;
}
