import type { Package } from './workspace.ts';

/**
 * For each command, the packages of ours whose code or listing its bundle holds. They are only its
 * dev dependencies, so changesets alone would not release it when they change.
 */
export function bundledBy(packages: Package[]): Map<string, string[]> {
  const byName = new Map(packages.map(({ manifest }) => [manifest.name, manifest]));
  const reach = (names: string[]): string[] =>
    names
      .filter((name) => byName.has(name))
      .flatMap((name) => [name, ...reach(Object.keys(byName.get(name)?.dependencies ?? {}))]);
  const listed = packages
    .filter(({ manifest }) => manifest.mcpName)
    .map(({ manifest }) => manifest.name);
  return new Map(
    packages
      .filter(({ manifest }) => manifest.bin)
      .map(({ manifest: { name, mcpName, devDependencies = {} } }) => {
        const direct = Object.keys(devDependencies).filter((other) => !other.endsWith('/testing'));
        return [name, [...new Set([...reach(direct), ...(mcpName ? [] : listed)])]];
      }),
  );
}
