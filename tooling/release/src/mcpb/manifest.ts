import type { Capabilities, ServerJson } from '@toolyard/manifest';
import { type Package, project, readJson } from '../workspace.ts';

export const ENTRY_POINT = 'start.cjs';

const titleOf = (variable: string): string =>
  variable
    .slice('TOOLYARD_'.length)
    .replaceAll('_', ' ')
    .replace(/(?<=.).*/, (rest) => rest.toLowerCase());

/** A bundle's manifest.json, made from the server's listing. */
export function manifestOf({ folder, manifest }: Package): object {
  const { title, packages: [entry] = [] } = readJson<ServerJson>(folder, 'server.json');
  const { tools, prompts = [] } = readJson<Capabilities>(folder, 'capabilities.json');
  const operand = entry?.packageArguments?.find((argument) => argument.type === 'positional');
  const switches = (entry?.environmentVariables ?? []).filter(({ format }) => format === 'boolean');
  const kind =
    operand?.format === 'filepath'
      ? { type: 'directory', title: 'Folders', multiple: operand.isRepeated }
      : { type: 'string', title: 'Address' };
  return {
    manifest_version: '0.3',
    name: Object.keys(manifest.bin ?? {})[0],
    display_name: `${title} (Toolyard)`,
    version: manifest.version,
    description: manifest.description,
    author: { name: 'Toolyard', url: project().repository ?? undefined },
    license: manifest.license,
    server: {
      type: 'node',
      entry_point: ENTRY_POINT,
      mcp_config: {
        command: 'node',
        args: [`\${__dirname}/${ENTRY_POINT}`, ...(operand ? [`\${user_config.paths}`] : [])],
        env: Object.fromEntries(switches.map(({ name }) => [name, `\${user_config.${name}}`])),
      },
    },
    // Each is required or has a default: a setting with no value reaches the server as `${…}`.
    user_config: {
      ...(operand && {
        paths: { ...kind, description: operand.description?.split('. ')[0], required: true },
      }),
      ...Object.fromEntries(
        switches.map(({ name, description }) => [
          name,
          { type: 'boolean', title: titleOf(name), description, default: false },
        ]),
      ),
    },
    tools: tools.map(({ name, description }) => ({ name, description })),
    // Otherwise Claude Desktop refuses a prompt whose exact text is not in the manifest.
    prompts_generated: prompts.length > 0,
    compatibility: { runtimes: { node: manifest.engines.node } },
  };
}
