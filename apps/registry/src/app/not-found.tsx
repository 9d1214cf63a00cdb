import Link from 'next/link';
import type { ReactNode } from 'react';

export default function NotFound(): ReactNode {
  return (
    <>
      <h1>Nothing is listed here</h1>
      <p className="lead">
        <Link href="/">See all servers</Link>
      </p>
    </>
  );
}
