'use client';

import { CLIENTS, clientById, type Os, type Scope } from '@toolyard/clients';
import { type ReactNode, useId, useState, useSyncExternalStore } from 'react';
import { store, useStored } from '../components/stored.ts';
import { all, one, type Parameters } from '../links.ts';
import { type Choice, type Installable, resolveAll } from './choice.ts';
import { Picker } from './picker.tsx';
import { Result } from './result.tsx';
import { ServerForm } from './server-form.tsx';

const SYSTEMS: Record<Os, string> = { macos: 'macOS', windows: 'Windows', linux: 'Linux' };
const SCOPES: Record<Scope, string> = { user: 'All projects', project: 'One project' };

const NO_CHOICE: Choice = { typed: {} };

const never = (): (() => void) => () => {};
const systemOfBrowser = (): Os =>
  /Windows/.test(navigator.userAgent)
    ? 'windows'
    : /Mac/.test(navigator.userAgent)
      ? 'macos'
      : 'linux';
const keyOf = <Key extends string>(
  titles: Record<Key, string>,
  key: string | null | undefined,
): Key | undefined => (key && Object.hasOwn(titles, key) ? (key as Key) : undefined);

interface Props {
  servers: Installable[];
  /** The page's parameters. They name the client where there is no JavaScript, or a link says which. */
  parameters?: Parameters;
}

export function InstallPanel({
  servers,
  parameters: { client: linkedClient, os: linkedOs, scope: linkedScope, ...kept } = {},
}: Props): ReactNode {
  const id = useId();
  const [picked, setPicked] = useState({
    client: one(linkedClient),
    os: one(linkedOs),
    scope: one(linkedScope),
  });
  const [choices, setChoices] = useState<Record<string, Choice>>({});
  const [storedClient, storedOs] = [useStored('client'), useStored('os')];
  const ownOs = useSyncExternalStore(never, systemOfBrowser, (): Os => 'macos');

  const client = clientById(picked.client) ?? clientById(storedClient) ?? CLIENTS[0];
  const os = keyOf(SYSTEMS, picked.os) ?? keyOf(SYSTEMS, storedOs) ?? ownOs;
  const hasProjects = client.files(os).project !== undefined;
  const target = { client, os, scope: (hasProjects && keyOf(SCOPES, picked.scope)) || 'user' };
  const resolved = resolveAll(servers, choices, target);

  const picker = (
    name: keyof typeof picked,
    label: string,
    value: string,
    options: [string, string][],
  ): ReactNode => (
    <Picker
      {...{ name, label, value, options }}
      onChange={(next) => {
        setPicked((before) => ({ ...before, [name]: next }));
        if (name !== 'scope') store(name, next);
      }}
    />
  );

  return (
    <section className="install" id="install" aria-labelledby={`${id}title`}>
      <h2 id={`${id}title`}>Install</h2>
      <form className="pickers">
        {picker(
          'client',
          'Client',
          client.id,
          CLIENTS.map((known) => [known.id, known.title]),
        )}
        {picker('os', 'System', os, Object.entries(SYSTEMS))}
        {picker('scope', 'For', target.scope, Object.entries(SCOPES).slice(0, hasProjects ? 2 : 1))}
        <noscript>
          {Object.entries(kept).flatMap(([name, values]) =>
            all(values).map((value) => (
              <input key={name + value} type="hidden" name={name} value={value} />
            )),
          )}
          <button type="submit">Show</button>
        </noscript>
      </form>
      {resolved.map((entry) => {
        const { name } = entry.server.listing;
        return (
          <ServerForm
            key={name}
            resolved={entry}
            client={client}
            choice={choices[name] ?? NO_CHOICE}
            isOneOfMany={servers.length > 1}
            onChange={(change) =>
              setChoices((before) => ({ ...before, [name]: change(before[name] ?? NO_CHOICE) }))
            }
          />
        );
      })}
      <Result setups={resolved.flatMap(({ setup }) => setup ?? [])} target={target} />
      {resolved.some(({ method }) => method?.fields.length) && (
        <p className="help">What you type stays in this page.</p>
      )}
    </section>
  );
}
