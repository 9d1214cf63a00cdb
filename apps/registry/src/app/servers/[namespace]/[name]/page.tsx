import { cardOf, type Listing, unsetSettingsNote } from '@toolyard/catalog';
import { findingsOf, groupFindings, publisherFacts } from '@toolyard/manifest';
import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { StateLink } from '../../../../components/state-link.tsx';
import { catalog } from '../../../../data/catalog.ts';
import { installableOf } from '../../../../data/installable.ts';
import { origin } from '../../../../data/project.ts';
import { count } from '../../../../format.ts';
import { InstallPanel } from '../../../../install/install-panel.tsx';
import { one, type PageProps, serverHref } from '../../../../links.ts';
import { ReadTools } from '../../../../local/buttons.tsx';
import { AtAGlance } from '../../../../server/at-a-glance.tsx';
import { Checks } from '../../../../server/checks.tsx';
import { Heading } from '../../../../server/heading.tsx';
import { Notices } from '../../../../server/notices.tsx';
import { Offers } from '../../../../server/offers.tsx';
import { Readme } from '../../../../server/readme.tsx';
import { Similar } from '../../../../server/similar.tsx';
import { Versions } from '../../../../server/versions.tsx';

type Props = PageProps<{ namespace: string; name: string }>;

const find = cache((name: string, version: string | undefined): Listing | undefined => {
  // A server that was deleted has no latest version, and still has a page that says so.
  return (
    catalog().listing(name, version) ??
    (version ? undefined : catalog().listing(name, catalog().versions(name)[0]?.version))
  );
});

async function listingAt({ params, searchParams }: Props): Promise<Listing> {
  const { namespace, name } = await params;
  return find(`${namespace}/${name}`, one((await searchParams).version)) ?? notFound();
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { title, description, name } = cardOf(await listingAt(props));
  return { title, description, alternates: { canonical: (await origin()) + serverHref(name) } };
}

export default async function ServerPage(props: Props): Promise<ReactNode> {
  const parameters = await props.searchParams;
  const listing = await listingAt(props);
  const { server, lastChecked, readme, status } = listing;
  const capabilities = listing.capabilities ?? lastChecked?.capabilities;
  const captured = lastChecked && find(server.name, lastChecked.version);
  const versions = catalog().versions(server.name);
  const findings = groupFindings(capabilities ? findingsOf(capabilities) : []);
  const latest = versions.find(({ isLatest }) => isLatest)?.version;

  const tabs = [
    capabilities && {
      id: 'tools',
      title: 'Tools',
      count: capabilities.tools.length,
      content: (
        <Offers
          capabilities={capabilities}
          flags={publisherFacts(captured?.server ?? server).captureArgs?.join(' ')}
          unsetSettings={unsetSettingsNote(captured?.server ?? server)}
          otherVersion={lastChecked?.version}
        />
      ),
    },
    readme && {
      id: 'readme',
      title: 'README',
      content: <Readme markdown={readme} repository={server.repository} />,
    },
    {
      id: 'checks',
      title: 'Checks',
      count: findings.length > 0 && count(findings.length, 'finding'),
      content: <Checks listing={listing} findings={findings} />,
    },
    {
      id: 'versions',
      title: 'Versions',
      count: versions.length,
      content: (
        <Versions
          name={server.name}
          shown={server.version}
          versions={versions}
          parameters={parameters}
        />
      ),
    },
  ].flatMap((tab) => tab || []);
  const current = tabs.find(({ id }) => id === parameters.tab) ?? tabs[0];

  return (
    <>
      <Heading listing={listing} />
      <Notices
        listing={listing}
        latest={latest}
        steersModel={findings.some(({ kind }) => kind !== 'schema')}
      />
      <AtAGlance listing={listing} />
      <div className="columns">
        <div>
          <ReadTools listing={listing} />
          <nav id="tabs" tabIndex={-1} className="tabs" aria-label="About this server">
            {tabs.map((tab, index) => (
              <StateLink
                key={tab.id}
                edit={{ set: { tab: index > 0 ? tab.id : undefined } }}
                isCurrent={tab === current}
              >
                {tab.title} {!!tab.count && <span>{tab.count}</span>}
              </StateLink>
            ))}
          </nav>
          {current?.content}
        </div>
        {status !== 'deleted' && (
          <InstallPanel
            key={server.name}
            servers={[await installableOf(listing)]}
            parameters={parameters}
          />
        )}
      </div>
      <Similar name={server.name} />
    </>
  );
}
