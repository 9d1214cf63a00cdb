import { isUnreleased } from '@toolyard/catalog/sources';
import {
  CLIENTS,
  type Client,
  clientById,
  type Field,
  firstSetup,
  methodsOf,
  Refusal,
  type Setup,
} from '@toolyard/clients';
import { defineTool, ToolError, z } from '@toolyard/kit';
import { project } from '../../data/project.ts';
import { listingArguments, listingOf } from '../listing.ts';

export const getSnippet = defineTool({
  name: 'get_snippet',
  title: 'Get an install snippet',
  description:
    'The config that installs a server in a client, and where it goes. Never send a secret: the config refers to it, or leaves a blank.',
  effect: 'read',
  input: {
    ...listingArguments,
    client: z.enum(CLIENTS.map(({ id }) => id)),
    os: z.enum(['macos', 'windows', 'linux']).default('macos'),
    scope: z.enum(['user', 'project']).default('user'),
    method: z
      .string()
      .optional()
      .describe('As get_server names it. By default the first that the client can use'),
    values: z
      .array(z.string())
      .default([])
      .describe(
        "KEY=VALUE for the method's values. A bare KEY turns a switch or an optional secret on",
      ),
  },
  run: ({ name, version, client: id, os, scope, method, values: pairs }) => {
    const { server } = listingOf(name, version);
    const client = clientById(id) as Client;
    const methods = methodsOf(server).filter((known) => known.id === (method ?? known.id));
    if (method && methods.length === 0)
      throw new ToolError(`${name} has no method ${method}.`, { hint: 'get_server lists them.' });

    const fields = methods.flatMap((known) => known.fields);
    const subject = method ? `The method ${method} of ${name}` : name;
    const answers = pairs.map((pair) => answerOf(pair, fields, subject));
    const values = new Map<string, string[]>();
    for (const { key, text } of answers) values.set(key, [...(values.get(key) ?? []), text]);
    try {
      const { setup } = firstSetup(
        methods,
        { client, os, scope },
        { values: Object.fromEntries(values) },
      );
      setup.notes.push(...answers.flatMap(({ note }) => note ?? []));
      return (
        textOf(setup, client) +
        (isUnreleased(server, project)
          ? '\nThis package is not on npm yet, so npx will not find it.'
          : '')
      );
    } catch (error) {
      throw error instanceof Refusal ? new ToolError(error.message) : error;
    }
  },
});

/** One `KEY=VALUE`. Each is used, refused, or comes with a note that says why it was not used. */
function answerOf(
  pair: string,
  fields: Field[],
  subject: string,
): { key: string; text: string; note?: string | undefined } {
  const [key = '', ...rest] = pair.split('=');
  const text = rest.join('=');
  const field = fields.find((known) => known.key === key);
  if (!field)
    throw new ToolError(`${subject} takes no ${key}.`, { hint: 'get_server lists its values.' });
  if (field.secretVariable)
    return {
      key,
      text: '',
      note: text ? `The value of ${key} was not used: it is a secret.` : undefined,
    };
  if (pair === key && field.format === 'boolean') return { key, text: 'true' };
  if (text === '') throw new ToolError(`${key} needs a value.`, { hint: `Give ${key}=VALUE.` });
  return { key, text };
}

function textOf(
  { config, file, command, link, start, missing, notes }: Setup,
  { screen, format }: Client,
): string {
  const parts = [
    start && `First start the server, and leave it running: ${start}`,
    config && `Merge this into ${file ?? screen}:\n\`\`\`${format}\n${config.text}\`\`\``,
    missing.length > 0 && `Still to fill in: ${missing.join(', ')}`,
    command && `Or run: ${command}`,
    !config && link,
    ...notes,
  ];
  return parts.filter(Boolean).join('\n');
}
