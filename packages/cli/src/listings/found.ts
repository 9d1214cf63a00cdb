import type { ServerJson } from '@toolyard/manifest';

/** A listing, wherever it came from. */
export interface Found {
  server: ServerJson;
  /** Where its `server.json` is, if it was read from one. */
  folder?: string;
  isDeprecated?: boolean;
}
