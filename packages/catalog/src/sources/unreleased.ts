import type { ServerJson } from '@toolyard/manifest';

/** Until `toolyard.json` names a repository nothing has been released, and `npx` would find no package of ours. */
export function isUnreleased(
  { packages = [] }: ServerJson,
  { scope, repository }: { scope: string; repository: string | null },
): boolean {
  return !repository && packages.some(({ identifier }) => identifier.startsWith(`${scope}/`));
}
