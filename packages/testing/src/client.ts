import { pathToFileURL } from 'node:url';
import type { CallToolResult, Client, RequestOptions } from '@modelcontextprotocol/client';
import type { Launch } from '@toolyard/probe';
import { openSdk1, openSdk2 } from './sdks.ts';

/** The clients that users have: most are on SDK 1.x, and 2.x speaks either era of the protocol. */
export const CLIENTS = ['sdk1', 'sdk2-legacy', 'sdk2-modern'] as const;
export type ClientKind = (typeof CLIENTS)[number];

export interface ConnectOptions {
  /** `sdk1` by default. */
  client?: ClientKind;
  /** Folders to offer as roots. Asked each time that the server wants them. */
  roots?: () => string[] | Promise<string[]>;
}

export interface ToolOutcome extends CallToolResult {
  /** All text blocks, joined by line ends. */
  text: string;
  isError: boolean;
}

/** The requests that both SDKs spell alike. */
type SharedRequests = Pick<
  Client,
  | 'complete'
  | 'getPrompt'
  | 'getServerVersion'
  | 'listPrompts'
  | 'listResources'
  | 'listResourceTemplates'
  | 'listTools'
  | 'readResource'
>;

export interface TestClient {
  /** The SDK's own client. */
  sdk: SharedRequests;
  call: (
    name: string,
    args?: Record<string, unknown>,
    options?: RequestOptions,
  ) => Promise<ToolOutcome>;
  /** Subscribes in the way of the client's era, and returns the function that unsubscribes. */
  subscribe: (uri: string, changed: () => void) => Promise<() => Promise<unknown>>;
  rootsChanged: () => Promise<void>;
  stderr: () => string;
  pid: number | undefined;
  close: () => Promise<void>;
}

/** Starts a server and connects a real client to it. */
export async function connect(launch: Launch, options: ConnectOptions = {}): Promise<TestClient> {
  const { client: kind = 'sdk1', roots } = options;
  const listeners = new Map<string, () => void>();
  let stderr = '';
  const setup = {
    launch,
    onStderr: (text: string): void => {
      stderr += text;
    },
    onUpdated: (uri: string): void => listeners.get(uri)?.(),
    listRoots:
      roots &&
      (async () => ({ roots: (await roots()).map((path) => ({ uri: pathToFileURL(path).href })) })),
  };
  const opening = kind === 'sdk1' ? openSdk1(setup) : openSdk2(setup, kind === 'sdk2-modern');
  const { sdk, callTool, pid } = await opening.catch((cause: Error) => {
    throw new Error(`Could not connect: ${cause.message}\n${stderr}`, { cause });
  });

  return {
    sdk,
    pid,
    stderr: () => stderr,
    close: () => sdk.close(),
    call: async (name, args = {}, requestOptions) => {
      const result = await callTool({ name, arguments: args }, requestOptions);
      const texts = result.content.flatMap((block) => (block.type === 'text' ? [block.text] : []));
      return { ...result, text: texts.join('\n'), isError: result.isError ?? false };
    },
    // A 2026-07-28 client announces nothing: the server asks with each call.
    rootsChanged: async () => (kind === 'sdk2-modern' ? undefined : sdk.sendRootsListChanged()),
    subscribe: async (uri, changed) => {
      listeners.set(uri, changed);
      if (kind !== 'sdk2-modern') {
        await sdk.subscribeResource({ uri });
        return () => sdk.unsubscribeResource({ uri });
      }
      const subscription = await sdk.listen({ resourceSubscriptions: [uri] });
      if (subscription.honoredFilter.resourceSubscriptions?.includes(uri)) {
        return () => subscription.close();
      }
      await subscription.close();
      throw new Error(`The server declined to report changes of ${uri}`);
    },
  };
}
