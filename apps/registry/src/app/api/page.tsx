import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Copyable } from '../../components/copyable.tsx';
import { origin, project } from '../../data/project.ts';
import { InstallPanel } from '../../install/install-panel.tsx';
import type { PageProps } from '../../links.ts';
import { server } from '../../mcp/server.ts';

export const metadata: Metadata = {
  title: 'API',
  description: 'This registry for programs: the MCP Registry API v0.1, and an MCP server.',
};

const ROUTES = [
  [
    'GET /v0.1/servers',
    'Every version of every server. Takes search, version, updated_since, include_deleted, limit and cursor. A search also gives related servers, and names them in metadata.',
  ],
  ['GET /v0.1/servers/NAME/versions', "One server's versions, newest first. NAME is URL-encoded."],
  ['GET /v0.1/servers/NAME/versions/VERSION', 'One version, or latest.'],
];

export default async function Api({ searchParams }: PageProps): Promise<ReactNode> {
  const site = await origin();
  const tools = Array.isArray(server.tools)
    ? server.tools.map(({ wire }) => [wire.name, wire.description])
    : [];
  const rowsOf = (rows: (string | undefined)[][]): ReactNode => (
    <ul className="rows">
      {rows.map(([name, text]) => (
        <li key={name}>
          <code>{name}</code> <span className="about">{text}</span>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      <h1>For programs</h1>
      <p className="lead">All of this registry can be read with no account or key.</p>
      <div className="columns">
        <div>
          <section>
            <h2>As an MCP server</h2>
            <p className="help">
              Install it, and a model can find other servers and write their config.
            </p>
            {rowsOf(tools)}
          </section>
          <section>
            <h2>Registry API v0.1</h2>
            <p className="help">
              The official MCP Registry's read routes, with CORS, ETags and ranked search. Give{' '}
              <code>{site}</code> to any tool that takes a registry's address.
            </p>
            {rowsOf(ROUTES)}
            <Copyable
              label="Example"
              text={`curl "${site}/v0.1/servers?search=postgres&version=latest"`}
            />
          </section>
        </div>
        <InstallPanel
          parameters={await searchParams}
          servers={[
            {
              title: 'Toolyard',
              listing: {
                name: `${project.namespace}/mcp`,
                remotes: [{ type: 'streamable-http', url: `${site}/mcp` }],
              },
            },
          ]}
        />
      </div>
    </>
  );
}
