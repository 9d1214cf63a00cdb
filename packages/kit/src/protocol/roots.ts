import { fileURLToPath } from 'node:url';
import {
  CLIENT_CAPABILITIES_META_KEY,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type ProtocolEra,
  type Root,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import type { Logger } from '@toolyard/transport';

const ROOTS_TIMEOUT_MS = 10_000;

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
        .then(() => server.listRoots(undefined, { timeout: ROOTS_TIMEOUT_MS }))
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

  #use(roots: Root[]): void {
    const folders = roots.flatMap((root) => {
      try {
        return [fileURLToPath(root.uri)];
      } catch {
        this.#log('warn', 'Ignored a root that is not a local file: URI');
        return [];
      }
    });
    this.#apply?.(folders);
  }
}
