import { publisherFacts, toolListSize } from '@toolyard/manifest';
import type { ReactNode } from 'react';
import type { Listing } from '../listings.ts';

export function Facts({ listing: { server, capabilities } }: { listing: Listing }): ReactNode {
  const { license } = publisherFacts(server);
  return (
    <ul className="facts">
      <li>{server.name}</li>
      <li>v{server.version}</li>
      {license && <li>{license}</li>}
      <li>
        {capabilities.tools.length} {capabilities.tools.length === 1 ? 'tool' : 'tools'} in{' '}
        {toolListSize(capabilities.tools).toLocaleString('en')} characters
      </li>
    </ul>
  );
}
