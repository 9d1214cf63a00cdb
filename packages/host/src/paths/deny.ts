import { isAbsolute, join, relative } from 'node:path';
import picomatch from 'picomatch';
import { globMatcher } from './globs.ts';
import { expandHome, nativePath } from './native-path.ts';
import { realPath, withForwardSlashes } from './real-path.ts';

/**
 * Finds the `--deny` glob that blocks a path, or a folder above it. A relative glob starts at the
 * allowed folder. Letter case is ignored, because macOS and Windows ignore it.
 */
export function denyMatcher(globs: string[]): (path: string, folder: string) => string | undefined {
  const rules = globs.map((glob) => {
    const expanded = withForwardSlashes(expandHome(glob));
    // A leading slash may mean the top of the disk or, as in .gitignore, of the folder: block both.
    const fromFolder = globMatcher([expanded], { ignoreCase: true });
    const native = withForwardSlashes(nativePath(glob));
    const fromDisk =
      isAbsolute(native) && globMatcher([withRealBase(native)], { ignoreCase: true });
    return { glob, fromFolder, fromDisk };
  });
  return (path, folder) => {
    const inFolder = withAncestors(relative(folder, path));
    return rules.find(
      ({ fromFolder, fromDisk }) =>
        inFolder.some(fromFolder) || (fromDisk && withAncestors(path).some(fromDisk)),
    )?.glob;
  };
}

/** Paths are judged after links are followed, so the glob's fixed start must be too. */
function withRealBase(glob: string): string {
  const { base, glob: rest } = picomatch.scan(glob);
  return withForwardSlashes(join(realPath(base), rest));
}

function withAncestors(path: string): string[] {
  const names = withForwardSlashes(path).split('/').filter(Boolean);
  return names.map((_, index) => names.slice(0, index + 1).join('/'));
}
