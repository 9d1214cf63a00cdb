import type { Rolldown } from 'tsdown';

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
