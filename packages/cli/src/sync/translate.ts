import {
  type Client,
  mapTexts,
  type NamedEntry,
  pastedValue,
  pastingHarm,
  Refusal,
  type Setup,
  setupFor,
  type Text,
  takenVariables,
  textsOf,
} from '@toolyard/clients';
import type { Installed } from '../configs/read.ts';
import { withLineSplit } from '../launch/line.ts';
import { OS } from '../machine.ts';
import { maskName } from '../masking/entry.ts';
import { hasSecretWithin, neutralOf, variableFor, WORKSPACE } from './neutral.ts';
import { secretsInAddresses } from './secret-parts.ts';

/** One client's entry as another would have it. Throws a `Refusal` that says why, where it cannot. */
export function translate(source: Installed, client: Client, entries: NamedEntry[]): Setup {
  const { name, place, configured } = source;
  const from = place.client.title;
  const { server, untranslatable } = neutralOf(source, client.secrets?.forwardsByName);
  if (untranslatable.length > 0)
    throw new Refusal(`Only ${from} can fill in ${untranslatable.map(nameOf).join(', ')}.`);
  if (!withLineSplit(configured))
    throw new Refusal(`Its command is a line for a shell. In ${from}, move the arguments to args.`);
  if (configured.cwd)
    throw new Refusal('It is started in a folder of its own (cwd), which not every client can do.');
  if (source.entry.envFile)
    throw new Refusal('It reads variables from a file (envFile), which not every client can do.');
  const open = textsOf(server)
    .flat()
    .filter((part) => typeof part === 'string');
  const isStuck = (text: string): boolean =>
    hasSecretWithin(text) || secretsInAddresses(text).length > 0;
  if (client.secrets && open.some(isStuck))
    throw new Refusal(
      `A secret is part of a longer text, such as a line for a shell, so it cannot be referred to. In ${from}, move it to a variable of the entry.`,
    );

  const taken = takenVariables(name, entries);
  const notes: string[] = [];
  const referred = new Set<string>();
  const translated = (part: Text[number]): Text[number] => {
    if (typeof part === 'string') {
      if (!part.includes(WORKSPACE) || client.harmlessReference === WORKSPACE) return part;
      throw new Refusal(`${client.title} has nothing like ${WORKSPACE}. Add it there with a path.`);
    }
    const { variable, label, value } = part;
    const held = value ?? process.env[variable];
    if (!client.secrets) {
      if (held) return { ...part, value: held };
      const lack =
        value === ''
          ? `${from} keeps the answer to ${nameOf(label)} to itself`
          : `${nameOf(variable)} is not set here`;
      throw new Refusal(`${client.title} cannot refer to a secret, and ${lack}.`);
    }
    if (held && pastedValue(client, held) !== held)
      throw new Refusal(`${pastingHarm(client, nameOf(variable))} Add this server there by hand.`);
    if (value === undefined) {
      referred.add(variable);
      return part;
    }
    if (value)
      notes.push(
        `The value of ${label} is in ${from}'s file. It is not copied: this one only refers to it.`,
      );
    // Another server's variable holds another's secret.
    return { label, variable: taken.has(variable) ? `${variable}_${variableFor(name)}` : variable };
  };
  const moved = mapTexts(server, (text) => text.map(translated));
  // The command holds no secret of its own, and may still name the workspace.
  if (server.kind === 'local') translated(server.command);

  // A client that passes a variable on only under its own name needs a shell to rename it.
  const renamed = Object.entries(
    moved.kind === 'local' && client.secrets?.forwardsByName ? moved.env : {},
  )
    .filter(([key, text]) => text.some((part) => typeof part !== 'string' && part.variable !== key))
    .map(([key]) => key.toUpperCase());
  const scope = place.scope === 'user' ? 'user' : 'project';
  const plan = { server: moved, missing: [], hasOwnText: true, notes };
  const setup = setupFor(plan, { client, os: OS, scope, taken: new Set(renamed) });

  for (const { name: own, holds } of setup.variables) {
    const [only, more] = holds;
    if (typeof only === 'object' && !more && only.variable !== own && referred.has(only.variable))
      setup.notes.push(`Give ${own} the value of ${nameOf(only.variable)}, which ${from} reads.`);
  }
  const left = Object.keys(source.entry).filter((key) => !COPIED.test(key));
  if (left.length > 0)
    setup.notes.push(
      `These are ${from}'s own settings, and are not copied: ${left.map(maskName).join(', ')}.`,
    );
  return setup;
}

const COPIED =
  /^(type|name|description|source|enabled|disabled|command|cmd|args|envs?|environment|env_(vars|keys)|ur[il]|\w+Url|(\w+_)?headers|bearer_token_env_var)$/;

const nameOf = (text: string): string => text.split(' ').map(maskName).join(' ');
