import { homedir } from 'node:os';
import { isAbsolute, join, posix } from 'node:path';
import {
  FILES,
  FILES_IN_SETTINGS,
  FOLDERS,
  FOLDERS_IN_SETTINGS,
  IN_HOME,
  MOVED_BY,
  SETTINGS_FOLDERS,
} from './credential-places.ts';
import { realPath, withForwardSlashes } from './real-path.ts';

/** Templates and public halves, which are made to be shared. */
const HARMLESS = /([./]|\.env[-_])(example|sample|template|dist|defaults|pub)(\.env)?$/i;

/** What editors, merges and people put after the name of a copy. */
const COPY_ENDINGS = ['~', '.bak', '.backup', '.old', '.orig', '.save'];

/** Emacs autosaves NAME as `#NAME#`. Vim's swap file for NAME or .NAME is `.NAME.swp`. */
const EDITORS_COPY = /^(.*\/)(?:#([^/#]+)#|\.([^/.][^/]*)\.sw[a-p])$/s;

const anyOf = (patterns: string[]): string =>
  `(?:${patterns.join('|').replaceAll('.', '\\.').replaceAll('*', '[^/]*')})`;

const SETTINGS = anyOf(SETTINGS_FOLDERS);
/** Anyone's home folder, also on a Windows disk as WSL mounts it. */
const HOME = '^(?:/root|/home/[^/]+|(?:[a-z]:|/mnt/[a-z])?/Users/[^/]+)';

// Letter case is ignored everywhere, because macOS and Windows ignore it.
const IN_FOLDER = new RegExp(
  `/(?:${anyOf(FOLDERS)}|${SETTINGS}/${anyOf(FOLDERS_IN_SETTINGS)})(?:/|$)`,
  'i',
);
const IS_FILE = new RegExp(
  `(?:/${anyOf(FILES)}|/${SETTINGS}/${anyOf(FILES_IN_SETTINGS)}|${HOME}/${anyOf(IN_HOME)})${anyOf(COPY_ENDINGS)}?$`,
  'i',
);

/** A folder of this user's, and the path that it has on a machine where nothing was moved. */
interface MovedFolder {
  actual: string;
  usual: string;
}

let moved: MovedFolder[] | undefined;

/** Whether a path, absolute and with forward slashes, is a well-known place for credentials. */
export function isCredentialPath(path: string): boolean {
  const [, folder, autosaved, swapped] = EDITORS_COPY.exec(path) ?? [];
  const originals = autosaved ? [autosaved] : swapped ? [swapped, `.${swapped}`] : [];
  return isPlace(path) || originals.some((name) => isPlace(folder + name));
}

function isPlace(path: string): boolean {
  if (isListed(path)) return true;
  moved ??= movedFolders();
  const lowerCase = path.toLowerCase();
  return moved.some(
    ({ actual, usual }) =>
      lowerCase.startsWith(actual) && isListed(usual + lowerCase.slice(actual.length)),
  );
}

function isListed(path: string): boolean {
  return IN_FOLDER.test(path) || (IS_FILE.test(path) && !HARMLESS.test(path));
}

/** The home folder may be anywhere, and a variable or a link may move a program's folder out of it. */
function movedFolders(): MovedFolder[] {
  const inHome = ['', '.config', ...IN_HOME.map((path) => path.slice(0, path.indexOf('/')))];
  const places = [
    ...[...new Set(inHome)].map((name) => ({ path: join(homedir(), name), name })),
    ...Object.entries(MOVED_BY).map(([variable, name]) => ({ path: process.env[variable], name })),
  ];
  const asPrefix = (path: string): string => posix.join(withForwardSlashes(path), '/');
  return places
    .flatMap(({ path, name }) =>
      path && isAbsolute(path)
        ? [...new Set([path, realPath(path)])].map((actual) => ({
            actual: asPrefix(actual).toLowerCase(),
            usual: asPrefix(`/home/user/${name}`),
          }))
        : [],
    )
    .filter(({ actual }) => actual !== '/');
}
