import { makerOf, type ServerJson } from '@toolyard/manifest';
import type { Card } from '../card.ts';
import { type Listing, OWN } from '../sources/listing.ts';

const TRIAL_NAME =
  /(^|[-_./])(test\d*|demo|example|sample|hello|dummy|template|tutorial|staging|my)([-_.]|$)/i;
const TRIAL_TEXT =
  /^(an? )?(simple |basic )?(test|demo|example|sample)\b|\[describe|^description of|hello world|\{\{|non.?functional|work in progress|not ready|do not use/i;
/** A namespace that lists the repositories of this many owners hosts other people's servers. */
const MANY_OWNERS = 10;

const repositoryOf = ({ repository }: ServerJson): string[] =>
  /^https:\/\/[^/]+\/([^/]+)\/([^/]+?)(\.git)?(\/|$)/
    .exec(repository?.url.toLowerCase() ?? '')
    ?.slice(1, 3) ?? [];

/** The names of the listings that offer someone else's server. */
export function copiesAmong(servers: ServerJson[]): Set<string> {
  const ownersByMaker = new Map<string, Set<string>>();
  const listedByOwner = new Set<string>();
  const facts = servers.map((server) => {
    const maker = makerOf(server.name).toLowerCase();
    const [owner, repository] = repositoryOf(server);
    const place = `${owner}/${repository}`;
    if (owner) ownersByMaker.set(maker, (ownersByMaker.get(maker) ?? new Set<string>()).add(owner));
    if (owner === maker) listedByOwner.add(place);
    return { name: server.name, maker, owner, place };
  });
  const copies = facts.filter(
    ({ maker, owner, place }) =>
      owner !== maker &&
      (listedByOwner.has(place) || (ownersByMaker.get(maker)?.size ?? 0) >= MANY_OWNERS),
  );
  return new Set(copies.map(({ name }) => name));
}

/** How far a server is to be preferred to others that match as well. 1 is ordinary. */
export function standingOf(
  { server, source, capabilities }: Listing,
  card: Card,
  isCopy: boolean,
): number {
  const factors: [boolean, number][] = [
    [card.isMakers, 1.25],
    // A company's own domain says more than an account that anyone can open.
    [card.isMakers && !server.name.startsWith('io.github.'), 1.1],
    [card.isChecked, 1.25],
    [Object.values(capabilities?.checks ?? { none: false }).every(Boolean), 1.12],
    [source === OWN, 1.25],
    [isCopy, 0.7],
    [TRIAL_NAME.test(server.name) || TRIAL_TEXT.test(server.description), 0.25],
    [card.packages.length === 0, 0.35],
    [card.status === 'deprecated', 0.35],
  ];
  return factors.reduce(
    (standing, [applies, factor]) => (applies ? standing * factor : standing),
    1,
  );
}
