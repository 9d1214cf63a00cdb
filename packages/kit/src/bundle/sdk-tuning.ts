// These change how fast the SDK is, and not what it does. They are written for its pinned version.
import type { Rolldown } from 'tsdown';

export const SERVER_FILES = /@modelcontextprotocol[\\/]server[\\/]dist[\\/].*\.mjs$/;

/**
 * The SDK builds a zod schema for every protocol type as it loads, and a server uses a few. This
 * marks each as free of side effects, so that the bundler drops the rest.
 */
export const dropUnusedSchemas: Rolldown.Plugin = {
  name: 'drop-unused-schemas',
  transform: {
    filter: { id: /@modelcontextprotocol[\\/]core[\\/]dist[\\/].*\.mjs$/ },
    handler(source) {
      const values = this.parse(source)
        .body.flatMap((node) => (node.type === 'VariableDeclaration' ? node.declarations : []))
        .flatMap(({ id, init }) => ('name' in id && /Schema$/.test(id.name) && init ? [init] : []));
      return values.reduceRight(
        (code, { start, end }) =>
          `${code.slice(0, start)}/* @__PURE__ */ (() => ${code.slice(start, end)})()${code.slice(end)}`,
        source,
      );
    },
  },
};

/** What each of the SDK's strict schemas demands anyway. */
const QUICK_CHECKS: Record<string, string> = {
  Request: 'value?.method !== undefined && value.id !== undefined',
  Notification: 'value?.id === undefined',
  ResultResponse: 'value?.result !== undefined',
  ErrorResponse: 'value?.error !== undefined',
};

/**
 * The SDK learns a message's kind by trying one schema after another, several times per message. A
 * look at the keys first skips the parses that are sure to fail, a tenth of a quick call.
 */
export const quickenTypeGuards: Rolldown.Plugin = {
  name: 'quicken-type-guards',
  transform: {
    filter: { id: SERVER_FILES },
    handler: (source) =>
      source.replace(/const isJSONRPC(\w+) = \(value\) => /g, (start, kind: string) =>
        QUICK_CHECKS[kind] ? `${start}${QUICK_CHECKS[kind]} && ` : start,
      ),
  },
};
