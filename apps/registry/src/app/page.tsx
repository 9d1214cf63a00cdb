import Link from 'next/link';
import type { ReactNode } from 'react';
import { Facts } from '../components/facts.tsx';
import { allListings } from '../listings.ts';

export default async function Home(): Promise<ReactNode> {
  const listings = await allListings();
  return (
    <>
      <h1>MCP servers</h1>
      <p className="lead">
        Each page shows the tools that the running server really offers, and a snippet for your
        client.
      </p>
      <ul className="cards">
        {listings.map((listing) => (
          <li key={listing.server.name}>
            <h2>
              <Link href={`/servers/${listing.server.name}`}>
                {listing.server.title ?? listing.server.name}
              </Link>
            </h2>
            <p>{listing.server.description}</p>
            <Facts listing={listing} />
          </li>
        ))}
      </ul>
    </>
  );
}
