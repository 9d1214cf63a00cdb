import { cardOf, type Listing, otherReleaseNote } from '@toolyard/catalog';
import { FAILURE_REASONS } from '@toolyard/manifest';
import type { ReactNode } from 'react';
import { Link, Outlink } from '../components/link.tsx';
import { StateLink } from '../components/state-link.tsx';
import { serverHref, webAddress } from '../links.ts';

const MAX_QUOTED = 400;

interface Props {
  listing: Listing;
  latest: string | undefined;
  /** Its descriptions have findings that are more than a matter of schema. */
  steersModel: boolean;
}

/** What a reader must see whichever tab is open. */
export function Notices({ listing, latest, steersModel }: Props): ReactNode {
  const { name, version, status, failure, failedChecks } = cardOf(listing);
  const { deprecated, advisories = [] } = listing.facts ?? {};
  const otherRelease = latest === version && otherReleaseNote(listing);
  const toChecks = (text: string): ReactNode => (
    <StateLink edit={{ set: { tab: 'checks' } }} focus="#tabs">
      {text}
    </StateLink>
  );
  return (
    <>
      {status === 'deleted' && (
        <p className="notice">
          This was deleted from its registry, and is not offered for install.
        </p>
      )}
      {status === 'deprecated' && (
        <p className="notice">
          Its publisher has deprecated this version.{' '}
          {deprecated && <q dir="auto">{deprecated.slice(0, MAX_QUOTED)}</q>}
        </p>
      )}
      {latest && latest !== version && (
        <p className="notice">
          This is version {version}. <Link href={serverHref(name)}>The latest is {latest}.</Link>
        </p>
      )}
      {otherRelease && <p className="notice">{otherRelease}</p>}
      {advisories.length > 0 && (
        <ul className="notice bad" aria-label="Advisories">
          {advisories.map(({ id, title, severity, url }) => (
            <li key={id}>
              Advisory{severity && ` (${severity})`}:{' '}
              <Outlink href={webAddress(url)}>{title}</Outlink>
            </li>
          ))}
        </ul>
      )}
      {steersModel && (
        <p className="notice bad">
          Its descriptions hold hidden characters, or text that steers the model.{' '}
          {toChecks('See the findings.')}
        </p>
      )}
      {failedChecks.length > 0 && (
        <p className="notice">
          It failed {failedChecks.length === 1 ? 'the check' : 'the checks'}{' '}
          {failedChecks.map((check) => `“${check}”`).join(', ')}. {toChecks('See what was tried.')}
        </p>
      )}
      {failure && (
        <p className="notice">
          Version {version} did not start when it was tried. {FAILURE_REASONS[failure]}.{' '}
          {toChecks('See what happened.')}
        </p>
      )}
    </>
  );
}
