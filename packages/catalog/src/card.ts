import {
  type Category,
  effectOf,
  type FailureReason,
  makerOf,
  publisherFacts,
  tokensOf,
} from '@toolyard/manifest';
import { accessOf } from './access.ts';
import { categoriesOf } from './categories.ts';
import { type Publisher, publisherOf } from './publisher.ts';
import { type Access, knownDate, type Listing } from './sources/listing.ts';

/** What a list of results shows of a server. What is undefined is not known. */
export interface Card {
  name: string;
  title: string;
  description: string;
  version: string;
  /** Deprecated by its listing or by its package. */
  status: Listing['status'];
  /** When it changed in this catalog, which is no date of release. */
  updatedAt: string;
  /** When this version was released. */
  releasedAt: string | undefined;
  /** When any version was. */
  lastRelease: string | undefined;
  categories: Category[];
  transports: string[];
  /** Types of package, and `remote`. */
  packages: string[];
  access: Access | undefined;
  /** It is known to need a key or a sign-in. */
  needsKey: boolean;
  isMakers: boolean;
  publisher: Publisher;
  /** Its tools were captured, from `checkedVersion`. */
  isChecked: boolean;
  /** The version that `tools`, `tokens`, `isReadOnly` and `failedChecks` are about. It may be an earlier one. */
  checkedVersion: string | undefined;
  /** Empty where it failed only what most good servers fail. */
  failedChecks: string[];
  /** This very version started and listed its tools. */
  starts: boolean;
  /** Why it did not, where that was tried. */
  failure: FailureReason | undefined;
  /** Every captured tool says that it only reads. An optional setting may add tools that write. */
  isReadOnly: boolean;
  /** `tools` and `tokens` count some tools that a plain install leaves out. */
  hasOptionalTools: boolean;
  tools: number | undefined;
  tokens: number | undefined;
  weeklyDownloads: number | undefined;
  license: string | undefined;
  advisories: number | undefined;
}

const COMMONLY_FAILED = /\b11 MB message/;

export function failedChecksOf({ capabilities, lastChecked }: Listing): string[] {
  const { checks = {} } = capabilities ?? lastChecked?.capabilities ?? {};
  return Object.keys(checks).filter((check) => !checks[check]);
}

export function cardOf(listing: Listing): Card {
  const { server, status, updatedAt, isMakers, facts, lastChecked, reviewed } = listing;
  const { name, description, version, packages = [], remotes = [] } = server;
  const transports = [
    ...packages.map(({ transport }) => transport.type),
    ...remotes.map(({ type }) => type),
  ];
  const starts = listing.capabilities !== undefined;
  const capabilities = listing.capabilities ?? lastChecked?.capabilities;
  const tools = capabilities?.tools ?? [];
  const reason = listing.capture?.failure?.reason;
  const failed = failedChecksOf(listing);
  const access = accessOf(listing);
  const releasedAt = facts?.releases?.[facts.version] ?? knownDate(listing.publishedAt);
  return {
    name,
    title: server.title ?? reviewed?.title ?? titleOf(name),
    description,
    version,
    status: status === 'active' && typeof facts?.deprecated === 'string' ? 'deprecated' : status,
    updatedAt,
    releasedAt,
    lastRelease: [facts?.lastRelease, listing.lastRelease, releasedAt]
      .filter(Boolean)
      .sort()
      .at(-1),
    categories: reviewed?.categories ?? categoriesOf(server),
    transports: [...new Set(transports.map((type) => type.replace('streamable-', '')))],
    packages: [
      ...new Set([
        ...packages.map(({ registryType }) => registryType),
        ...remotes.map(() => 'remote'),
      ]),
    ],
    access,
    needsKey: access === 'key' || access === 'sign-in',
    isMakers,
    publisher: publisherOf(listing),
    isChecked: capabilities !== undefined,
    checkedVersion: starts ? version : lastChecked?.version,
    failedChecks: failed.every((check) => COMMONLY_FAILED.test(check)) ? [] : failed,
    starts,
    failure: starts || reason === 'unsupported' || reason === 'not-tried' ? undefined : reason,
    isReadOnly: tools.length > 0 && tools.every((tool) => effectOf(tool) === 'read'),
    hasOptionalTools: !!capabilities?.needsCaptureArgs?.length,
    tools: capabilities?.tools.length,
    tokens: capabilities && tokensOf(capabilities),
    weeklyDownloads: facts?.weeklyDownloads,
    license: facts?.license ?? publisherFacts(server).license,
    advisories: facts?.advisories?.length,
  };
}

/** Many listings are called `…/mcp`, and go by their maker's name. */
function titleOf(name: string): string {
  const last = name.split('/')[1] ?? name;
  return /^(remote[-_])?(mcp|server|mcp[-_]?server)$/i.test(last) ? makerOf(name) : last;
}
