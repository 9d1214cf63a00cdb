import {
  inputsOf,
  isTemplateName,
  looksSecret,
  type Package,
  type Remote,
} from '@toolyard/manifest';
import { type Access, type Listing, OWN } from './sources/listing.ts';

const SPEAKS_OF_KEYS =
  /api[ _-]?key|(access|auth|api|bot|bearer)[ _-]?token|oauth|credential|authenticat|\b(log|sign)[ _-]?in\b/i;

/** What a person needs in order to use a server. Undefined where that is not known: silence in a listing shows nothing. */
export function accessOf(listing: Listing): Access | undefined {
  const { packages = [], remotes = [] } = listing.server;
  const ways = [...packages, ...remotes];
  const reason = listing.capture?.failure?.reason;
  const allRequire = (isKey: (input: Input) => unknown): boolean =>
    ways.length > 0 && ways.every((way) => secretsOf(way).filter(isKey).some(isRequired));
  // Every snippet asks for this secret, whatever else the server would accept.
  if (allRequire((input) => input.isSecret && input.isRequired)) return 'key';
  if (listing.access) return listing.access;
  if (reason === 'needs-sign-in') return 'sign-in';
  if (reason === 'needs-key') return 'key';
  if (allRequire(() => true)) return 'key';
  if (listing.reviewed?.access) return listing.reviewed.access;
  return ways.every((way) => secretsOf(way).length === 0) && ranWithoutKey(listing)
    ? 'open'
    : undefined;
}

/** Many servers start without their key and ask for it at the first call, so what they say of themselves counts too. */
function ranWithoutKey({ server, capabilities, readme, source }: Listing): boolean {
  if (!capabilities) return false;
  // A maintainer has read the repository's listings for keys that they leave out.
  if (source === OWN) return true;
  const tools = capabilities.tools.map(({ name, description }) => `${name} ${description}`);
  const said = [server.description, capabilities.instructions, readme, ...tools].join('\n');
  return !SPEAKS_OF_KEYS.test(said);
}

type Input = ReturnType<typeof inputsOf>[number]['input'];

const secretsOf = (way: Package | Remote): Input[] =>
  inputsOf(way)
    .map(({ input }) => input)
    .filter(({ isSecret, name }) => isSecret || looksSecret(String(name)));

const isRequired = (input: Input): boolean =>
  !isTemplateName(String(input.name)) && (input.isRequired || String(input.value).includes('{'));
