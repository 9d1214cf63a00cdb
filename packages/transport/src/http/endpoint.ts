import type { McpRequestContext, Server } from '@modelcontextprotocol/server';
import type { Service } from '../service.ts';
import type { Exchange } from './exchange.ts';
import type { HttpSettings } from './settings.ts';

/** Speaks one HTTP binding of the protocol, to callers that have passed every guard. */
export interface Endpoint {
  /** Answers on the exchange's response, or throws a `Refusal`. */
  handle: (exchange: Exchange, url: URL) => Promise<void>;
  close: () => Promise<void>;
}

export interface EndpointSetup {
  service: Service;
  settings: HttpSettings;
  /** The service's factory, with logging and scopes added. */
  factory: (context: McpRequestContext) => Promise<Server>;
}
