import type { JSONRPCMessage, JSONRPCRequest, RequestId } from '@modelcontextprotocol/server';

/** Above any file or script that a model writes, and far below what a string can hold. */
export const MAX_MESSAGE_BYTES: number = 64 * 1024 * 1024;

export const STATELESS_VERSION = '2026-07-28';
export const LISTEN = 'subscriptions/listen';

// These look at the shape alone: the SDK validates each message, and once is enough.

export function isRequest(message: JSONRPCMessage): message is JSONRPCRequest {
  return 'method' in message && 'id' in message;
}

/** The request that a message answers, if it is an answer. */
export function answeredId(message: JSONRPCMessage): RequestId | undefined {
  return 'method' in message ? undefined : message.id;
}

/** The request that a message cancels, if it is a cancellation. */
export function cancelledId(message: JSONRPCMessage): RequestId | undefined {
  if (!('method' in message) || message.method !== 'notifications/cancelled') return undefined;
  return message.params?.requestId as RequestId | undefined;
}
