import {
  type CallToolRequestParams,
  type CallToolResult,
  Client,
  type ListRootsResult,
  type RequestOptions,
} from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as StdioClientTransport1 } from '@modelcontextprotocol/sdk/client/stdio.js';
import {
  ListRootsRequestSchema,
  ResourceUpdatedNotificationSchema,
} from '@modelcontextprotocol/sdk/types.js';
import type { Launch } from '@toolyard/probe';

interface Setup {
  launch: Launch;
  onStderr: (text: string) => void;
  onUpdated: (uri: string) => void;
  listRoots: (() => Promise<ListRootsResult>) | undefined;
}

interface Opened {
  sdk: Client;
  callTool: (params: CallToolRequestParams, options?: RequestOptions) => Promise<CallToolResult>;
  pid: number | undefined;
}

const IDENTITY = { name: 'toolyard-testing', version: '1' };
const WITH_ROOTS = { roots: { listChanged: true } };

export async function openSdk1({ launch, onStderr, onUpdated, listRoots }: Setup): Promise<Opened> {
  const sdk = new Client1(IDENTITY, { capabilities: listRoots ? WITH_ROOTS : {} });
  if (listRoots) sdk.setRequestHandler(ListRootsRequestSchema, listRoots);
  sdk.setNotificationHandler(ResourceUpdatedNotificationSchema, ({ params }) =>
    onUpdated(params.uri),
  );
  const transport = new StdioClientTransport1({ ...launch, stderr: 'pipe' });
  transport.stderr?.on('data', (chunk) => onStderr(String(chunk)));
  await sdk.connect(transport);
  return {
    // The two SDKs have the same methods but for `callTool`, under types of their own.
    sdk: sdk as unknown as Client,
    callTool: (params, options) =>
      sdk.callTool(params, undefined, options) as Promise<CallToolResult>,
    pid: transport.pid ?? undefined,
  };
}

export async function openSdk2(
  { launch, onStderr, onUpdated, listRoots }: Setup,
  isModern: boolean,
): Promise<Opened> {
  const sdk = new Client(IDENTITY, {
    capabilities: listRoots ? WITH_ROOTS : {},
    versionNegotiation: { mode: isModern ? { pin: '2026-07-28' } : 'legacy' },
  });
  if (listRoots) sdk.setRequestHandler('roots/list', listRoots);
  sdk.setNotificationHandler('notifications/resources/updated', ({ params }) =>
    onUpdated(params.uri),
  );
  const transport = new StdioClientTransport({ ...launch, stderr: 'pipe' });
  transport.stderr?.on('data', (chunk) => onStderr(String(chunk)));
  await sdk.connect(transport);
  return {
    sdk,
    callTool: (params, options) => sdk.callTool(params, options),
    pid: transport.pid ?? undefined,
  };
}
