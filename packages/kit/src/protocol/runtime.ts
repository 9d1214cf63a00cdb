import {
  CLIENT_INFO_META_KEY,
  type Implementation,
  type InputRequiredResult,
  ProtocolError,
  ProtocolErrorCode,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { explain } from '@toolyard/host';
import type { Logger } from '@toolyard/transport';
import { type CallContext, progressReporter, withDeadline } from '../call.ts';
import type { ClientRoots } from './roots.ts';

interface Settings {
  dependencies: object;
  caller: string;
  /** What a 2025-era client said of itself at the start. A later one says it in each request. */
  initializedAs: () => Implementation | undefined;
  log: Logger;
  roots: ClientRoots;
  maxOutput: number;
  timeout: number;
}

type Work<T> = (context: CallContext) => T | Promise<T>;

/** What one caller's requests share: dependencies, limits and one way to report a failure. */
export class Runtime {
  readonly log: Logger;
  readonly budget: number;
  readonly #settings: Settings;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.log = settings.log;
    this.budget = settings.maxOutput;
  }

  /** Runs work with its context, under the deadline. */
  call<T>(request: ServerContext, work: Work<T>, graceMs = 0): T | Promise<T> {
    const { dependencies, caller, initializedAs, timeout: seconds } = this.#settings;
    const envelope = request.mcpReq.envelope as Record<string, Implementation> | undefined;
    return withDeadline({ seconds, graceMs }, request.mcpReq.signal, (signal) =>
      work({
        ...dependencies,
        signal,
        budget: this.budget,
        caller,
        client: (envelope?.[CLIENT_INFO_META_KEY] ?? initializedAs())?.name,
        progress: progressReporter(request),
      }),
    );
  }

  /** As `call`, for requests that report a failure as a protocol error. */
  async answer<T>(request: ServerContext, work: Work<T>): Promise<T> {
    try {
      await this.#settings.roots.pending;
      return await this.call(request, work);
    } catch (error) {
      if (error instanceof ProtocolError) throw error;
      const code = explain(error)
        ? ProtocolErrorCode.InvalidParams
        : ProtocolErrorCode.InternalError;
      throw new ProtocolError(code, this.describe(error));
    }
  }

  /** Resolves once the client's roots are known, or to the result that asks for them. */
  awaitRoots(request: ServerContext): Promise<void> | InputRequiredResult | undefined {
    return this.#settings.roots.settle(request);
  }

  /** The text for the caller. An unforeseen error is logged in full as well. */
  describe(error: unknown): string {
    const text = explain(error);
    if (text) return text;
    const isError = error instanceof Error;
    this.log('error', 'Unexpected error', { error: isError ? error.stack : String(error) });
    return `Unexpected error: ${isError ? error.message : error}\nThe server's log has the details.`;
  }
}
