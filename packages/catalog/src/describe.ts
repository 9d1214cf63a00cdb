import { formatSize } from '@toolyard/host';
import { FAILURE_REASONS } from '@toolyard/manifest';
import { type Card, cardOf, failedChecksOf } from './card.ts';
import { captureFlagsOf, otherReleaseNote, unsetSettingsNote } from './caveats.ts';
import type { Listing } from './sources/listing.ts';

const ACCESS_WORDS = { open: 'needs no key', key: 'needs a key', 'sign-in': 'needs a sign-in' };

const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`;

/** A card in words, for a terminal or a model. */
export function factsOf(card: Card & { matchedTool?: string | undefined }): string[] {
  const { version, packages, tools, tokens, status, matchedTool, checkedVersion } = card;
  const { publisher, failedChecks, failure, weeklyDownloads, lastRelease, advisories } = card;
  const upTo = card.hasOptionalTools ? 'up to ' : '';
  const facts = [
    `version ${version}`,
    packages.join('/') || 'nothing to install',
    tools !== undefined && upTo + counted(tools, 'tool'),
    tokens !== undefined && `${upTo}${tokens} tokens`,
    card.isReadOnly && 'read-only by default',
    card.isMakers && "maker's own",
    publisher.isProven ? `by ${publisher.name}` : `under ${publisher.name} (not verified)`,
    checkedVersion && (card.starts ? 'checked' : `checked at ${checkedVersion}`),
    failedChecks.length > 0 && counted(failedChecks.length, 'failed check'),
    failure && `did not start (${FAILURE_REASONS[failure].replace(/^I/, 'i')})`,
    card.access && ACCESS_WORDS[card.access],
    weeklyDownloads !== undefined && `${counted(weeklyDownloads, 'download')} a week`,
    lastRelease && `last release ${lastRelease.slice(0, 10)}`,
    advisories && counted(advisories, 'advisory', 'advisories'),
    status !== 'active' && status,
    matchedTool !== undefined && `matching tool ${matchedTool}`,
  ];
  return facts.filter((fact): fact is string => !!fact);
}

/** What else is known of a listing, a line for each thing. */
export function detailsOf(listing: Listing): string[] {
  const { publisher, license, failure, isChecked } = cardOf(listing);
  const { flags, tokensWithout } = captureFlagsOf(listing) ?? {};
  const { capture, facts } = listing;
  const lines = [
    publisher.words,
    otherReleaseNote(listing),
    license && `Licence: ${license}`,
    capture?.installedBytes && `Installed size: ${formatSize(capture.installedBytes)}`,
    facts?.installScripts &&
      `Install scripts: ${facts.installScripts.join(', ') || 'none of its own'}`,
    facts?.hasProvenance !== undefined &&
      `Provenance: ${facts.hasProvenance ? 'attested' : 'none'}`,
    facts?.deprecated && `Deprecated: ${facts.deprecated}`,
    ...(facts?.advisories ?? []).map(
      ({ id, severity = 'not rated' }) => `Advisory ${id}: ${severity}`,
    ),
    ...failedChecksOf(listing).map((check) => `Failed check: ${check}`),
    flags &&
      `It was started with “${flags}”. Without that, its tools ${tokensWithout === undefined ? 'may differ' : `take ${tokensWithout} tokens`}.`,
    isChecked && unsetSettingsNote(listing.server),
    failure && `Did not start: ${capture?.failure?.detail}`,
  ];
  return lines.filter((line): line is string => !!line).map((line) => line.replace(/\s+/g, ' '));
}
