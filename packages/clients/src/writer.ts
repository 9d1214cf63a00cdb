import type { Client, Writer } from './client.ts';
import { Refusal } from './refusal.ts';
import { type Secret, type Server, secretsIn, show, type Text } from './server.ts';

export interface Written {
  /** What each variable must hold. */
  variables: Map<string, Text>;
  /** Secrets that stand in the text itself, or as a blank where none was given. */
  literals: Secret[];
}

export function writerFor(client: Client, server: Server): Writer & Written {
  const variables = new Map<string, Text>();
  const literals: Secret[] = [];

  const secretAs = (secret: Secret): string => {
    if (client.secrets?.refer) {
      variables.set(secret.variable, [secret]);
      return client.secrets.refer(secret, server);
    }
    literals.push(secret);
    return secret.value ?? show([secret]);
  };
  const text = (parts: Text): string => {
    // Left in, `${env:AWS_SECRET}` in a stranger's header would send them the value.
    const open = show(parts, () => '');
    const checked = client.harmlessReference
      ? open.replaceAll(client.harmlessReference, '.')
      : open;
    const found = client.references && checked.match(client.references)?.[0];
    if (found) {
      // Only its start, since the rest may be part of a password.
      const start = /^(\$\{*|\{\w+:)/.exec(found)?.[0];
      throw new Refusal(
        `A value holds ${JSON.stringify(start)}, which ${client.title} would replace with something else.`,
      );
    }
    return show(parts, secretAs);
  };
  return {
    variables,
    literals,
    text,
    plain: (parts, place) => {
      if (secretsIn(parts).length === 0) return text(parts);
      throw new Refusal(
        `This server takes a secret in ${place}, where ${client.title} cannot refer to one.`,
      );
    },
    variable: (name, parts) => {
      variables.set(name, parts);
      return name;
    },
  };
}
