import {
  type Category,
  effectOf,
  inputsOf,
  looksSecret,
  makerOf,
  type Package,
  type Remote,
  tokensOf,
} from '@toolyard/manifest';
import { categoriesOf } from './categories.ts';
import type { Listing } from './sources/listing.ts';

/** What a list of results shows of a server. */
export interface Card {
  name: string;
  title: string;
  description: string;
  version: string;
  status: Listing['status'];
  updatedAt: string;
  categories: Category[];
  transports: string[];
  /** Types of package, and `remote`. */
  packages: string[];
  /** Every way to install it asks for a secret. */
  needsKey: boolean;
  isMakers: boolean;
  /** It was started, and its tools were captured. */
  isChecked: boolean;
  /** Every captured tool says that it only reads. */
  isReadOnly: boolean;
  tools: number | undefined;
  tokens: number | undefined;
}

export function cardOf({ server, capabilities, status, updatedAt, isMakers }: Listing): Card {
  const { name, description, version, packages = [], remotes = [] } = server;
  const ways = [...packages, ...remotes];
  const transports = [
    ...packages.map(({ transport }) => transport.type),
    ...remotes.map(({ type }) => type),
  ];
  const tools = capabilities?.tools ?? [];
  return {
    name,
    title: server.title ?? titleOf(name),
    description,
    version,
    status,
    updatedAt,
    categories: categoriesOf(server),
    transports: [...new Set(transports.map((type) => type.replace('streamable-', '')))],
    packages: [
      ...new Set([
        ...packages.map(({ registryType }) => registryType),
        ...remotes.map(() => 'remote'),
      ]),
    ],
    needsKey: ways.length > 0 && ways.every(asksForKey),
    isMakers,
    isChecked: capabilities !== undefined,
    isReadOnly: tools.length > 0 && tools.every((tool) => effectOf(tool) === 'read'),
    tools: capabilities?.tools.length,
    tokens: capabilities && tokensOf(capabilities),
  };
}

/** Many listings are called `…/mcp`, and go by their maker's name. */
function titleOf(name: string): string {
  const last = name.split('/')[1] ?? name;
  return /^(remote[-_])?(mcp|server|mcp[-_]?server)$/i.test(last) ? makerOf(name) : last;
}

function asksForKey(way: Package | Remote): boolean {
  return inputsOf(way).some(({ input }) => {
    const isSecret = input.isSecret || looksSecret(String(input.name));
    return isSecret && (input.isRequired || String(input.value).includes('{'));
  });
}

/** A card in words, for a terminal or a model. */
export function factsOf(card: Card & { matchedTool?: string | undefined }): string[] {
  const { version, packages, tools, tokens, status, matchedTool } = card;
  const facts = [
    `version ${version}`,
    packages.join('/') || 'nothing to install',
    tools !== undefined && `${tools} ${tools === 1 ? 'tool' : 'tools'}`,
    tokens !== undefined && `${tokens} tokens`,
    card.isMakers && "maker's own",
    card.isChecked && 'checked',
    card.needsKey && 'needs a key',
    status !== 'active' && status,
    matchedTool !== undefined && `matching tool ${matchedTool}`,
  ];
  return facts.filter((fact) => fact !== false);
}
