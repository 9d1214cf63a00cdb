import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { Facts } from '../../../../components/facts.tsx';
import { InstallPanel } from '../../../../components/install-panel.tsx';
import { Readme } from '../../../../components/readme.tsx';
import { ToolList } from '../../../../components/tool-list.tsx';
import { allListings, type Listing } from '../../../../listings.ts';

interface Props {
  params: Promise<{ namespace: string; name: string }>;
}

async function listingAt({ params }: Props): Promise<Listing> {
  const { namespace, name } = await params;
  const listings = await allListings();
  return listings.find(({ server }) => server.name === `${namespace}/${name}`) ?? notFound();
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { server } = await listingAt(props);
  return { title: server.title ?? server.name, description: server.description };
}

export default async function ServerPage(props: Props): Promise<ReactNode> {
  const listing = await listingAt(props);
  const { server, capabilities, readme, script } = listing;
  const operand = server.packages?.[0]?.packageArguments?.find(
    (argument) => argument.type === 'positional',
  );
  return (
    <>
      <h1>{server.title ?? server.name}</h1>
      <p className="lead">{server.description}</p>
      <Facts listing={listing} />
      <div className="columns">
        <InstallPanel
          name={(await props.params).name}
          script={script}
          operand={
            operand && {
              name: operand.valueHint ?? 'argument',
              description: operand.description ?? '',
            }
          }
        />
        <div>
          <ToolList tools={capabilities.tools} />
          <Readme markdown={readme} />
        </div>
      </div>
    </>
  );
}
