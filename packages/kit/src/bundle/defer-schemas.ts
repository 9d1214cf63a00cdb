import type { Rolldown } from 'tsdown';
import { SERVER_FILES } from './sdk-tuning.ts';

interface Node {
  type: string;
  start: number;
  end: number;
  name?: string;
  id?: Node;
  key?: Node;
  init?: Node;
  value?: Node;
  body?: Node | Node[];
  declarations?: Node[];
  argument?: Node;
  properties?: Node[];
  computed?: boolean;
}

interface Patch {
  start: number;
  end: number;
  text: string;
}

const ONCE = 'const buildOnce = (make, made) => () => (made ??= make());\n';

/**
 * At its first message the SDK builds the schemas of a whole protocol revision, a tenth of the
 * start-up. This turns each into a function that builds it when it is first needed.
 */
export const deferWireSchemas: Rolldown.Plugin = {
  name: 'defer-wire-schemas',
  transform: {
    filter: { id: SERVER_FILES, code: 'function buildSchemas2025' },
    handler(source) {
      return withDeferredSchemas(source, this.parse(source).body as unknown as Node[]);
    },
  },
};

function withDeferredSchemas(source: string, topLevel: Node[]): string {
  const patches = topLevel
    .filter(
      ({ type, id }) => type === 'FunctionDeclaration' && /^build(\$\d+)?$/.test(id?.name ?? ''),
    )
    .flatMap((builder) => patchesFor(builder));
  const deferred = patches
    .sort((a, b) => b.start - a.start || b.end - a.end)
    .reduce((code, { start, end, text }) => code.slice(0, start) + text + code.slice(end), source);
  // The tables from method to schema must not ask for them all either.
  return (
    ONCE +
    deferred.replace(/^(\t+)("[\w/]+"|\w+): (s\.\w+Schema)(,?)$/gm, '$1get $2() { return $3; }$4')
  );
}

function patchesFor(builder: Node): Patch[] {
  const statements = (builder.body as Node).body as Node[];
  const schemas = statements
    .flatMap((node) => node.declarations ?? [])
    .filter(({ id }) => /Schema/.test(id?.name ?? ''));
  const names = new Set(schemas.map(({ id }) => id?.name));
  const patches = schemas.flatMap(({ init }) => {
    const { start, end } = init as Node;
    return [
      { start, end: start, text: 'buildOnce(() => (' },
      { start: end, end, text: '))' },
    ];
  });

  const isSchema = (node?: Node): boolean => node?.type === 'Identifier' && names.has(node.name);
  const visit = (node: Node): void => {
    if (isSchema(node)) patches.push({ start: node.start, end: node.end, text: `${node.name}()` });
    for (const [field, children] of Object.entries(node)) {
      // These are names that are declared or looked up, and not uses of a variable.
      if (field === 'id' || (['key', 'property'].includes(field) && !node.computed)) continue;
      for (const child of [children].flat()) if (child?.type) visit(child);
    }
  };
  statements.forEach(visit);

  // The builder returns an object of its schemas. Each becomes a getter.
  const { start: returnAt, argument } = statements.at(-1) as Node;
  patches.push({ start: returnAt, end: returnAt, text: 'const built = {};\n' });
  for (const { start, end, key, value } of argument?.properties ?? []) {
    const text = `get ${key?.name}() { return built.${key?.name} ??= (`;
    patches.push({ start, end: value?.start ?? start, text }, { start: end, end, text: '); }' });
  }
  return patches;
}
