import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Link } from '../components/link.tsx';

export const metadata: Metadata = { title: 'Not found' };

export default function NotFound(): ReactNode {
  return (
    <div className="empty whole">
      <h1>Nothing is listed here</h1>
      <p>The address may be mistyped, or this registry does not hold that server or version.</p>
      <Link className="button primary" href="/">
        See all servers
      </Link>
    </div>
  );
}
