import * as z from 'zod';
import { CATEGORIES } from '../categories.ts';
import { findingsIn } from '../findings.ts';
import { broken, fieldIn, type Problem, withParents } from '../problems.ts';
import {
  PUBLISHER_META,
  publisherFactsSchema,
  SERVER_SCHEMA_URL,
  type ServerJson,
  serverJsonSchema,
} from '../server-json.ts';
import { checkName } from './names.ts';
import { checkShape, type Sound } from './shape.ts';
import { parseJson } from './syntax.ts';
import { checkRaised, isExactVersion, NAME_A_VERSION } from './versions.ts';
import { checkPackage, checkRemote } from './ways.ts';

/** What the official registry keeps of a publisher's metadata. */
const MAX_META_BYTES = 4096;
const MAX_PROBLEMS = 100;

export interface Verdict {
  /** The listing without its faulty parts, if what is left is valid by the official schema. */
  server?: ServerJson | undefined;
  /** These two are given wherever they are well formed. */
  name?: string | undefined;
  version?: string | undefined;
  /** In the order of their lines. */
  problems: Problem[];
  lineOf: (field: string) => number;
}

export interface CheckOptions {
  /** The listed version, by name, of each server that this text may be a new version of. */
  listed?: ReadonlyMap<string, string>;
  /** Says why no client could be given a listing: `unusableMethods` of `@toolyard/clients`. */
  unusable?: (listing: ServerJson) => Problem[];
}

/** Names every mistake in the text of a contributed `server.json`. It is stricter than the official schema. */
export function checkListing(
  text: string,
  otherNames: Iterable<string> = [],
  { listed, unusable }: CheckOptions = {},
): Verdict {
  const { value, problems: syntax, lineOf } = parseJson(text);
  if (isClientConfig(value))
    return { problems: [{ field: '', message: NOT_A_LISTING, line: 1 }], lineOf };
  const { sound = {}, problems: shape } =
    value === undefined ? { problems: [] } : checkShape(contributionSchema(), value, MAX_PROBLEMS);
  const { name, version } = sound;
  const earlier = name === undefined ? undefined : listed?.get(name);
  const others = [...otherNames].filter((other) => earlier === undefined || other !== name);

  // A part that is malformed is left out, and its absence is not a second mistake.
  const malformed = new Set(
    value === undefined || shape.length > MAX_PROBLEMS ? [''] : shape.map(({ field }) => field),
  );
  const content = [
    ...checkContent(sound),
    ...(name === undefined ? [] : checkName(name, others)),
    ...(version && earlier ? checkRaised(version, earlier) : []),
  ].filter(({ field }) => !withParents(field).some((place) => malformed.has(place)));
  const found = [...syntax, ...shape, ...content];
  const problems = [...found, ...(unusable ? checkUsable(sound, found, unusable) : [])]
    .map((problem) => ({ ...problem, line: problem.line ?? lineOf(problem.field) }))
    .sort((a, b) => a.line - b.line);
  const rest = problems.splice(MAX_PROBLEMS);
  if (rest[0])
    problems.push({ field: '', message: 'More mistakes start here', line: rest[0].line });
  return { server: serverJsonSchema.safeParse(sound).data, name, version, problems, lineOf };
}

const NOT_A_LISTING =
  "This is a client's config, and not a listing. Start from the package's package.json. Then its env goes in environmentVariables, and the args after the package's name in packageArguments";

function isClientConfig(value: unknown): boolean {
  const keys = Object.keys(value ?? {});
  return (
    keys.some((key) => /^(mcpServers|servers|context_servers|command)$/.test(key)) &&
    !keys.some((key) => /^(name|packages|remotes)$/.test(key))
  );
}

/** The official format leaves `_meta` open. A contribution may put there only what is read. */
function contributionSchema(): z.ZodType<ServerJson> {
  const categories = z.array(z.enum(Object.keys(CATEGORIES))).optional();
  const facts = publisherFactsSchema.extend({ categories });
  return serverJsonSchema.extend({
    _meta: z.object({ [PUBLISHER_META]: facts.optional() }).optional(),
  });
}

function checkContent(server: Sound<ServerJson>): Problem[] {
  const { version, packages = [], remotes = [], title, description, icons = [] } = server;
  const addresses = [
    ['websiteUrl', server.websiteUrl],
    ['repository.url', server.repository?.url],
    ...icons.map((icon, index) => [`icons[${index}].src`, icon?.src]),
  ];
  const meta = JSON.stringify(server._meta?.[PUBLISHER_META]);
  return [
    ...broken(
      [server.$schema !== SERVER_SCHEMA_URL, '$schema', `Set it to ${SERVER_SCHEMA_URL}`],
      [!isExactVersion(version), 'version', NAME_A_VERSION],
      [
        packages.length + remotes.length === 0,
        server.remotes ? 'remotes' : 'packages',
        'There is nothing to install. Add a package, or a remote',
      ],
      [
        new TextEncoder().encode(meta).length > MAX_META_BYTES,
        fieldIn('_meta', PUBLISHER_META),
        'Keep it under 4 KB',
      ],
    ),
    ...addresses.flatMap(([field = '', url = 'https://']) =>
      broken([!/^https?:\/\//.test(url), field, 'Write a whole address that begins with https://']),
    ),
    ...Object.entries({ title, description }).flatMap(([field, text]) => [
      ...broken([text?.trim() === '', field, 'It is blank. Fill it in']),
      ...findingsIn(text ?? '', '', field).map(({ problem }) => ({
        field,
        message: `${problem}. Remove that`,
      })),
    ]),
    ...packages.flatMap((entry = {}, index) => checkPackage(entry, `packages[${index}]`, version)),
    ...remotes.flatMap((remote = {}, index) => checkRemote(remote, `remotes[${index}]`)),
  ];
}

/** Tries each package and remote that has no other mistake. */
function checkUsable(
  server: Sound<ServerJson>,
  found: Problem[],
  unusable: NonNullable<CheckOptions['unusable']>,
): Problem[] {
  const faulty = new Set(found.flatMap(({ field }) => withParents(field)));
  return (['packages', 'remotes'] as const).flatMap((list) =>
    (server[list] ?? []).flatMap((way, index) => {
      const field = fieldIn(list, index);
      const alone = { name: 'com.example/a', description: 'A', version: '1.0', [list]: [way] };
      const valid = faulty.has(field) ? undefined : serverJsonSchema.safeParse(alone).data;
      return valid ? unusable(valid).map(({ message }) => ({ field, message })) : [];
    }),
  );
}
