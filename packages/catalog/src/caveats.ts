// Where what was captured or listed may differ from what a person installs.
import { inputsOf, publisherFacts, type ServerJson, tokensOf } from '@toolyard/manifest';
import type { Listing } from './sources/listing.ts';

const MAX_NAMED_SETTINGS = 4;

/** The arguments that a capture had beyond those of a plain install. */
export interface CaptureFlags {
  flags: string;
  /** What its tools cost without them, where that is known. */
  tokensWithout: number | undefined;
}

export function captureFlagsOf(listing: Listing): CaptureFlags | undefined {
  const capabilities = listing.capabilities ?? listing.lastChecked?.capabilities;
  const flags = publisherFacts(listing.server).captureArgs?.join(' ');
  if (!capabilities || !flags || capabilities.needsCaptureArgs?.length === 0) return undefined;
  const { needsCaptureArgs, measures } = capabilities;
  const all = tokensOf(capabilities);
  const extra = needsCaptureArgs?.reduce((sum, name) => sum + (measures?.[name]?.tokens ?? 0), 0);
  return {
    flags,
    tokensWithout: all === undefined || extra === undefined ? undefined : all - extra,
  };
}

/** A listing may give the flag `--allow-remote` as the variable `ACME_ALLOW_REMOTE`. */
const isSetBy = (flag: string, setting: string): boolean =>
  flag === setting ||
  (flag.startsWith('--') && setting.endsWith(flag.slice(1).replaceAll('-', '_').toUpperCase()));

/** A capture fills in only what is required, and an optional key often adds tools that write. */
export function unsetSettingsNote(server: ServerJson): string | undefined {
  const { packages = [], remotes = [] } = server;
  const { captureArgs = [] } = publisherFacts(server);
  const names = [...packages, ...remotes]
    .flatMap(inputsOf)
    .map(({ input }) => input)
    .filter(({ isRequired, value }) => !isRequired && value === undefined)
    .sort((a, b) => Number(!!b.isSecret) - Number(!!a.isSecret))
    .flatMap(({ name, valueHint }) => name ?? valueHint ?? [])
    .filter((name) => !captureArgs.some((flag) => isSetBy(flag, name)));
  const unset = [...new Set(names)];
  if (unset.length === 0) return undefined;
  const more = unset.length - MAX_NAMED_SETTINGS;
  const named =
    unset.slice(0, MAX_NAMED_SETTINGS).join(', ') + (more > 0 ? ` and ${more} more` : '');
  return `It was started without its optional settings (${named}). With them it may offer other tools, including ones that write.`;
}

/** Says so where the listing pins another version than the package's latest. */
export function otherReleaseNote({ server, facts }: Listing): string | undefined {
  if (!facts?.latestVersion || facts.latestVersion === facts.version) return undefined;
  const { identifier, version, latestVersion } = facts;
  const isPinned = server.packages?.some(
    (listed) => listed.identifier === identifier && listed.version === version,
  );
  return isPinned
    ? `This listing installs ${identifier} ${version}. The package's latest version is ${latestVersion}.`
    : undefined;
}
