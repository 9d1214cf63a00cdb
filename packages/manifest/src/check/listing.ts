import { CATEGORIES } from '../categories.ts';
import { findingsIn } from '../findings.ts';
import { type Problem, problemsOf } from '../problems.ts';
import {
  PUBLISHER_META,
  publisherFacts,
  SERVER_SCHEMA_URL,
  type ServerJson,
  serverJsonSchema,
} from '../server-json.ts';
import { checkName } from './names.ts';
import { unknownKeys } from './unknown-keys.ts';
import { checkPackage, checkRemote, isExactVersion } from './ways.ts';

/** What the official registry keeps of a publisher's metadata. */
const MAX_META_BYTES = 4096;
const MAX_LENGTH = 1_000_000;

export interface Verdict {
  /** Present where the text is at least a valid listing by the official schema. */
  server?: ServerJson | undefined;
  problems: Problem[];
}

/** Holds the text of a contributed `server.json` to more than the official schema does. */
export function checkListing(text: string, otherNames: Iterable<string> = []): Verdict {
  if (text.length > MAX_LENGTH) return { problems: [{ field: '', message: 'It is over 1 MB' }] };
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    return { problems: [{ field: '', message: `It is not JSON: ${(error as Error).message}` }] };
  }
  const { data: server, error } = serverJsonSchema.safeParse(value);
  const problems = [...(error ? problemsOf(error) : []), ...unknownKeys(serverJsonSchema, value)];
  return {
    server,
    problems: server
      ? [...problems, ...checkContent(server), ...checkName(server.name, otherNames)]
      : problems,
  };
}

function checkContent(server: ServerJson): Problem[] {
  const {
    $schema,
    version,
    packages = [],
    remotes = [],
    title = '',
    description,
    websiteUrl,
    repository,
    _meta,
  } = server;
  const { categories } = publisherFacts(server);
  const meta = `_meta["${PUBLISHER_META}"]`;
  const isWeb = (url = 'https://'): boolean => /^https?:\/\//.test(url);
  const rules: [isBroken: boolean, field: string, message: string][] = [
    [$schema !== SERVER_SCHEMA_URL, '$schema', `Set it to ${SERVER_SCHEMA_URL}`],
    [!isExactVersion(version), 'version', 'Name one exact version, such as 1.2.3'],
    [
      packages.length + remotes.length === 0,
      'packages',
      'There is nothing to install. Add a package, or a remote',
    ],
    [!isWeb(websiteUrl), 'websiteUrl', 'Give an https address'],
    [!isWeb(repository?.url), 'repository.url', 'Give an https address'],
    [
      categories.some((name) => !Object.hasOwn(CATEGORIES, name)),
      `${meta}.categories`,
      `Choose from: ${Object.keys(CATEGORIES).join(', ')}`,
    ],
    [
      new TextEncoder().encode(JSON.stringify(_meta?.[PUBLISHER_META])).length > MAX_META_BYTES,
      meta,
      'Keep it under 4 KB',
    ],
  ];
  return [
    ...rules.filter(([isBroken]) => isBroken).map(([, field, message]) => ({ field, message })),
    ...Object.entries({ title, description }).flatMap(([field, text]) =>
      findingsIn(text, '', field).map(({ problem }) => ({
        field,
        message: `${problem}. Remove that`,
      })),
    ),
    ...packages.flatMap((entry, index) => checkPackage(entry, `packages[${index}]`)),
    ...remotes.flatMap((remote, index) => checkRemote(remote, `remotes[${index}]`)),
  ];
}
