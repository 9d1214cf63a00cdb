import { broken, type Problem } from '../problems.ts';
import type { Package } from '../server-json.ts';
import type { Sound } from './shape.ts';

const EXACT_VERSION = /^v?\d+\.\d[\w.+-]*$/;
export const NAME_A_VERSION = 'Name one exact version, such as 1.2.3';

export const isExactVersion = (version = ''): boolean =>
  EXACT_VERSION.test(version) && !/\.x(\.|$)/i.test(version);

/** npm reads `1.2` as a range, and `1.2.3.4` as a tag. */
export const isExactOnNpm = (version = ''): boolean => /^v?\d+\.\d+\.\d+([-+]|$)/.test(version);

const numbersOf = (version: string): string | undefined => /^v?(\d+(\.\d+)+)/.exec(version)?.[1];
const withoutBuild = (version: string): string => version.replace(/^v|\+.*/g, '');

/** Holds a package to one release, and that to the version that the listing's page shows. */
export function checkPin(entry: Sound<Package>, at: string, shown: string | undefined): Problem[] {
  const { registryType, identifier = '', version, fileSha256 } = entry;
  const tag = registryType === 'oci' ? /:([\w.-]+)(@.*)?$/.exec(identifier)?.[1] : undefined;
  const installed = tag ?? version ?? '';
  const field = `${at}.${tag || (registryType === 'oci' && !version) ? 'identifier' : 'version'}`;
  const unpinned = broken(
    registryType === 'mcpb'
      ? [!fileSha256, `${at}.fileSha256`, "Add the bundle's SHA-256, so that it cannot change"]
      : registryType === 'oci'
        ? [
            !/\d/.test(installed) && !identifier.includes('@sha256:'),
            field,
            "End it with a version's tag or a digest, such as :1.2.3",
          ]
        : [
            !isExactVersion(version) || (registryType === 'npm' && !isExactOnNpm(version)),
            field,
            NAME_A_VERSION,
          ],
  );
  if (unpinned.length > 0 || !shown || !isExactVersion(shown) || !numbersOf(installed))
    return unpinned;
  // Only npm spells a pre-release as the listing does, and an image's tag may end in a variant.
  const essence = registryType === 'npm' ? withoutBuild : numbersOf;
  return broken([
    essence(installed) !== essence(shown),
    field,
    `The listing says ${shown}, and this installs ${installed}. Make the two agree. To change only the listing, number it as ${withoutBuild(installed)}+2`,
  ]);
}

/** Holds a changed listing to a version above the one that is listed. */
export function checkRaised(version: string, listed: string): Problem[] {
  const [now = '', before = ''] = [version, listed].map(numbersOf);
  const isLower = now !== '' && now.localeCompare(before, 'en', { numeric: true }) < 0;
  return broken(
    [
      version === listed,
      'version',
      `${version} is already listed, and a listed version never changes. Raise the version, or add a build number such as +2 if the package is the same`,
    ],
    [isLower, 'version', `${listed} is already listed. Raise the version above it`],
  );
}
