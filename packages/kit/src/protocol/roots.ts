import { statSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import {
  CLIENT_CAPABILITIES_META_KEY,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type ProtocolEra,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { nativePath } from '@toolyard/host';
import type { Logger } from '@toolyard/transport';
import * as z from 'zod';

const ROOTS_TIMEOUT_MS = 10_000;
/** The SDK's own schema refuses the whole list if one root is not a `file://` URI. */
const ANY_ROOTS = z.object({ roots: z.array(z.unknown()) });

/** Keeps a server told of the folders that its one client offers. */
export class ClientRoots {
  /** Set while a 2025-era client is being asked. */
  pending: Promise<void> | undefined;
  readonly #log: Logger;
  #apply: ((folders: string[]) => void) | undefined;
  #era: ProtocolEra | undefined;

  constructor(log: Logger) {
    this.#log = log;
  }

  follow(apply: (folders: string[]) => void): void {
    this.#apply = apply;
  }

  /** A 2025-era client is asked at the start, and again whenever it says that its roots changed. */
  attach(server: Server, era: ProtocolEra): void {
    if (!this.#apply) return;
    this.#era = era;
    if (era === 'modern') return;
    const ask = (): void => {
      if (!server.getClientCapabilities()?.roots) return;
      this.pending = Promise.resolve(this.pending)
        .then(() =>
          server.request({ method: 'roots/list' }, ANY_ROOTS, { timeout: ROOTS_TIMEOUT_MS }),
        )
        .then(
          ({ roots }) => this.#use(roots),
          (error: Error) => {
            this.#log('warn', `The client did not list its roots: ${error.message}`);
            this.#use([]);
          },
        );
    };
    server.oninitialized = ask;
    server.setNotificationHandler('notifications/roots/list_changed', ask);
  }

  /** A 2026-07-28 client announces no changes, so it is asked in the course of each call. */
  settle({ mcpReq }: ServerContext): Promise<void> | InputRequiredResult | undefined {
    if (this.#era !== 'modern') return this.pending;
    const answer = inputResponse(mcpReq.inputResponses, 'roots');
    const envelope = mcpReq.envelope as Record<string, { roots?: object } | undefined> | undefined;
    if (answer.kind !== 'roots' && envelope?.[CLIENT_CAPABILITIES_META_KEY]?.roots) {
      return inputRequired({ inputRequests: { roots: inputRequired.listRoots() } });
    }
    this.#use(answer.kind === 'roots' ? answer.roots : []);
    return undefined;
  }

  #use(roots: unknown[]): void {
    const paths = roots.flatMap((root) => {
      const path = pathOf(root);
      if (!path) this.#log('warn', 'Ignored a root that is neither a local file: URI nor a path');
      return path ?? [];
    });
    // Relative paths start at the first root, so that one should be a folder.
    const folders = paths.filter(isFolder);
    this.#apply?.([...new Set([...folders, ...paths])]);
  }
}

/** The protocol asks for a `file://` URI, but some clients send a bare path, or escape nothing. */
function pathOf(root: unknown): string | undefined {
  const uri = (root as { uri?: unknown } | null)?.uri;
  if (typeof uri !== 'string' || /\0|%00/.test(uri)) return undefined;
  try {
    const path = nativePath(uri);
    return isAbsolute(path) ? path : undefined;
  } catch {
    return undefined;
  }
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
