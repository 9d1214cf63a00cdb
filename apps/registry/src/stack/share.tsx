import { TEAM_FILE, teamServerOf, writeLink, writeTeam } from '@toolyard/clients/team';
import type { ReactNode } from 'react';
import { Copyable } from '../components/copyable.tsx';
import { Download } from '../components/download.tsx';
import { attempt } from '../install/resolve.ts';
import { listingOf, type SetUp, sharedItemOf } from './entry.ts';

export interface Site {
  origin: string;
  /** The CLI's package, once it is on npm. */
  cli: string | undefined;
}

/** A stack as a link, as a command and as a team's file. */
export function Share({ servers, site }: { servers: SetUp[]; site: Site }): ReactNode {
  const shared = servers.map((entry) => ({ ...entry, item: sharedItemOf(entry) }));
  const link = writeLink(
    shared.map(({ item }) => item),
    site.origin,
  );
  const asked = shared.flatMap(({ item, server }) =>
    (item.ask ?? []).map((key) => `${key} (${server.title})`),
  );
  const team = attempt(() =>
    writeTeam(
      shared.map((entry) => teamServerOf({ ...entry.item, name: entry.name }, listingOf(entry))),
    ),
  );
  const toolyard = site.cli ? `npx -y ${site.cli}` : 'toolyard';
  return (
    <section className="share">
      <h2>Share it</h2>
      <p className="help">
        Share this link, and not the address bar's, which leaves out what you typed. It has each
        server's version, and the settings that are no secret.
        {asked.length > 0 && ` Whoever opens it is asked for ${asked.join(', ')}.`}
      </p>
      <Copyable label="Link" caption="Link to this stack" text={link} />
      {team.value ? (
        <>
          <Copyable
            label="Line for a terminal"
            caption="Set up your clients from a terminal"
            // A link holds no quote, so these serve a POSIX shell and PowerShell alike.
            text={`${toolyard} install '${link}'`}
          />
          {!site.cli && (
            <p className="help">
              It is not on npm yet. Get <code>toolyard</code> from a clone, with{' '}
              <code>
                npm install --global --install-links --allow-git=all git+file:///path/to/toolyard
              </code>
              .
            </p>
          )}
          <details>
            <summary>One file for a team</summary>
            <p className="help">
              Commit it at the top of your project. Each teammate runs{' '}
              <code>{toolyard} install</code>. <code>{toolyard} team approve</code> records the
              tools, and <code>{toolyard} team check</code> fails in CI when they change.
            </p>
            <Download name={TEAM_FILE} text={team.value} />
            <Copyable label="Team file" caption={<code>{TEAM_FILE}</code>} text={team.value} />
          </details>
        </>
      ) : (
        <p className="notice">This stack gives no command or file for a team. {team.refusal}</p>
      )}
    </section>
  );
}
