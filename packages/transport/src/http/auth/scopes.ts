import {
  type AuthInfo,
  InMemoryTransport,
  type Server,
  type Tool,
} from '@modelcontextprotocol/server';

export const READ_SCOPE = 'mcp:read';
/** Includes reading. */
export const WRITE_SCOPE = 'mcp:write';

export function mayWrite(auth: AuthInfo | undefined): boolean {
  return auth?.scopes.includes(WRITE_SCOPE) ?? false;
}

/** Takes the tools that do not declare themselves read-only out of a reader's list. */
export function hideWriteTools(server: Server): void {
  server.use('tools/list', async (request, context, next) => {
    const result = await next(request, context);
    if (mayWrite(context.http?.authInfo)) return result;
    const tools = (result.tools as Tool[]).filter((tool) => tool.annotations?.readOnlyHint);
    return { ...result, tools };
  });
}

/** The names in a caller's `tools/list`. Asking the server itself makes this work for any server. */
export async function visibleTools(server: Server, authInfo: AuthInfo): Promise<Set<string>> {
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  await server.connect(theirs);
  const names = new Set<string>();
  try {
    let cursor: string | undefined;
    do {
      const page = await new Promise<{ tools?: Tool[]; nextCursor?: string }>((resolve) => {
        ours.onmessage = (message) => {
          if (!('method' in message))
            resolve('result' in message ? (message.result as object) : {});
        };
        void ours.send(
          { jsonrpc: '2.0', id: 1, method: 'tools/list', params: { cursor } },
          { authInfo },
        );
      });
      for (const { name } of page.tools ?? []) names.add(name);
      cursor = page.nextCursor;
    } while (cursor);
    return names;
  } finally {
    await server.close();
  }
}
