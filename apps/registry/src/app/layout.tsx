import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import './site.css';

export const metadata: Metadata = {
  title: { default: 'Toolyard', template: '%s · Toolyard' },
  description: 'Find an MCP server, see what it really offers, and install it in your client.',
};

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>
        <header className="masthead">
          <Link href="/">Toolyard</Link>
        </header>
        <main>{children}</main>
      </body>
    </html>
  );
}
