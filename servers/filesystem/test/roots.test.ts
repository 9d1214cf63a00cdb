import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { RawSession, temporaryFolder } from '@toolyard/testing';
import { expect, onTestFinished, test } from 'vitest';
import { launchOf } from './start.ts';

const CALL = { name: 'list_allowed_directories', arguments: {} };
const clientInfo = { name: 'test', version: '1' };
const capabilities = { roots: {} };

// The SDK's clients send only well-formed roots, so these speak the protocol themselves.
const ERAS = {
  '2025-11-25': async (session, roots) => {
    const { onMessage } = session;
    session.onMessage = (message) =>
      message.method === 'roots/list'
        ? session.write(
            `${JSON.stringify({ jsonrpc: '2.0', id: message.id, result: { roots } })}\n`,
          )
        : onMessage(message);
    await session.request('initialize', {
      protocolVersion: '2025-11-25',
      capabilities,
      clientInfo,
    });
    session.notify('notifications/initialized');
    return session.request('tools/call', CALL);
  },
  '2026-07-28': (session, roots) =>
    session.request('tools/call', {
      ...CALL,
      inputResponses: { roots: { roots } },
      _meta: {
        'io.modelcontextprotocol/protocolVersion': '2026-07-28',
        'io.modelcontextprotocol/clientInfo': clientInfo,
        'io.modelcontextprotocol/clientCapabilities': capabilities,
      },
    }),
};

test.each(Object.keys(ERAS))(
  'in %s, every usable root counts, and folders come first',
  async (era) => {
    const top = temporaryFolder({ 'bare %20/a': '', 'uri/a': '', 'C#/100%/a': '', file: '' });
    const session = new RawSession(launchOf([]));
    onTestFinished(() => session.process.kill());
    const { result } = await ERAS[era](session, [
      { uri: pathToFileURL(join(top, 'file')).href },
      { uri: 'untitled:Untitled-1' },
      { uri: 'relative/path' },
      { name: 'no uri' },
      null,
      { uri: join(top, 'bare %20') },
      { uri: pathToFileURL(join(top, 'uri')).href, name: null },
      { uri: `${pathToFileURL(top).href}/C#/100%` },
    ]);
    expect(result.content[0].text.split('\n').slice(1)).toEqual(
      ['bare %20', 'uri', 'C#/100%', 'file'].map((name) => join(top, name)),
    );
  },
);
