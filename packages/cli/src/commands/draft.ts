import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { findCheckout, LISTINGS_FOLDER, readJson } from '@toolyard/catalog/sources';
import {
  checkListing,
  describeProblem,
  PUBLISHER_META,
  SERVER_SCHEMA_URL,
} from '@toolyard/manifest';
import { asJson } from '../checking/files.ts';
import { Failure, UsageError } from '../errors.ts';
import { say } from '../terminal.ts';
import type { Invocation, Outcome } from '../usage.ts';

interface PackageJson {
  name?: string;
  version?: string;
  description?: string;
  mcpName?: string;
  license?: string;
  homepage?: string;
  bin?: unknown;
  repository?: string | { url?: string; directory?: string };
}

export async function run({
  operands: [path = '.'],
  options,
}: Invocation<'draft'>): Promise<Outcome> {
  const source = statSync(path, { throwIfNoEntry: false })?.isDirectory()
    ? join(path, 'package.json')
    : path;
  const facts = (readJson(source) ?? {}) as PackageJson;
  const { name: identifier, version, description = '', license, homepage, mcpName } = facts;
  if (!identifier || !version || !facts.bin)
    throw new Failure(`${source} needs a name, a version and a bin, or npx cannot run it.`);

  const { url = '', directory } =
    typeof facts.repository === 'object'
      ? facts.repository
      : { url: facts.repository, directory: undefined };
  const [, owner, repository] =
    /(?:github\.com[/:]|^(?:github:)?)([\w-]+)\/([\w.-]+?)(?:\.git)?\/?$/.exec(url) ?? [];
  const name =
    options.name ?? mcpName ?? (owner && `io.github.${owner}/${identifier.replace(/^@.*\//, '')}`);
  if (!name || !/^\w[\w.-]*\/\w[\w.-]*$/.test(name))
    throw new UsageError('Give --name, as in io.github.you/my-server.');

  const draft = {
    $schema: SERVER_SCHEMA_URL,
    name,
    description,
    version,
    ...(homepage && { websiteUrl: homepage }),
    ...(owner && {
      repository: {
        url: `https://github.com/${owner}/${repository}`,
        source: 'github',
        subfolder: directory,
      },
    }),
    packages: [
      {
        registryType: 'npm',
        identifier,
        version,
        transport: { type: 'stdio' },
        environmentVariables: [],
      },
    ],
    _meta: { [PUBLISHER_META]: { categories: [], license } },
  };
  const checkout = findCheckout(process.cwd());
  const file = resolve(
    options.out ??
      join(checkout ? join(checkout, LISTINGS_FOLDER, name) : dirname(source), 'server.json'),
  );
  if (existsSync(file)) throw new Failure(`${file} is already there. Edit it, or give --out.`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, asJson(draft), { flag: 'wx' });

  const steps = [
    ...checkListing(asJson(draft)).problems.map(describeProblem),
    ...(mcpName === name
      ? []
      : [`Add "mcpName": "${name}" to ${source}, and publish that version`]),
    'Add its categories, and the variables and arguments that it takes',
    `Run: toolyard check --run ${relative('.', file)}`,
  ];
  say(`Wrote ${relative('.', file)}`, 'green');
  for (const step of steps) say(`- ${step}`);
  return { json: { file, server: draft, steps } };
}
