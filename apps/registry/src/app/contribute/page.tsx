import { PUBLISHER_META, SERVER_SCHEMA_URL } from '@toolyard/manifest';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Editor } from '../../contribute/editor.tsx';
import { judge } from '../../contribute/judge.ts';
import { project } from '../../data/project.ts';

export const metadata: Metadata = {
  title: 'Contribute',
  description: 'Check a server.json, preview its listing, and add it by pull request.',
};

const EXAMPLE = {
  $schema: SERVER_SCHEMA_URL,
  name: 'com.example/weather',
  title: 'Weather',
  description: 'Forecasts and warnings for any place.',
  version: '1.0.0',
  packages: [
    {
      registryType: 'npm',
      identifier: '@example/weather-mcp',
      version: '1.0.0',
      transport: { type: 'stdio' },
      environmentVariables: [
        { name: 'WEATHER_API_KEY', description: 'An API key', isRequired: true, isSecret: true },
      ],
    },
  ],
  _meta: { [PUBLISHER_META]: { categories: ['places'], license: 'MIT' } },
};

export default async function Contribute(): Promise<ReactNode> {
  const example = new FormData();
  example.set('manifest', JSON.stringify(EXAMPLE, null, 2));
  return (
    <>
      <h1>Add a server</h1>
      <p className="lead">
        A listing is one <code>server.json</code>, in the official MCP Registry's format, sent as a
        pull request.
      </p>
      <ol className="steps">
        <li>
          <strong>Write it</strong> below, or draft it in a clone with{' '}
          <code>toolyard draft package.json</code>.
        </li>
        <li>
          <strong>Save it</strong> as <code>server.json</code> in{' '}
          <code>apps/registry/listings/NAMESPACE/NAME/</code>.
        </li>
        <li>
          <strong>Capture it</strong> with <code>toolyard check --run</code>, and open{' '}
          {project.repository ? (
            <a href={`${project.repository}/blob/HEAD/CONTRIBUTING.md`}>a pull request</a>
          ) : (
            'a pull request'
          )}
          .
        </li>
      </ol>
      <Editor initial={await judge(undefined, example)} />
    </>
  );
}
