/** Folders that hold credentials, with everything in them. */
const FOLDERS = [
  '.aws',
  '.azure',
  '.config/gcloud',
  '.env',
  '.gnupg',
  '.kube',
  '.password-store',
  '.ssh',
  'Library/Keychains',
];

/** `*` stands for any part of one name. */
const FILES = [
  '.env.*',
  '*.env',
  '.envrc',
  '.dev.vars',
  '.git-credentials',
  '.htpasswd',
  '.my.cnf',
  '.netrc',
  '_netrc',
  '.npmrc',
  '.pgpass',
  '.pypirc',
  '.s3cfg',
  '.vault-token',
  '.cargo/credentials',
  '.cargo/credentials.toml',
  '.claude/.credentials.json',
  '.codex/auth.json',
  '.config/gh/hosts.yml',
  '.config/git/credentials',
  '.docker/config.json',
  '.gem/credentials',
  'credentials.tfrc.json',
  'id_dsa*',
  'id_ecdsa*',
  'id_ed25519*',
  'id_rsa*',
  'ssh_host_*_key',
  '*.jks',
  '*.kdbx',
  '*.key',
  '*.keystore',
  '*.p12',
  '*.p8',
  '*.pem',
  '*.pfx',
  '*.ppk',
];

/** Templates and public halves, which are made to be shared. */
const HARMLESS = /[./](example|sample|template|dist|defaults|pub)(\.env)?$/i;

const anyOf = (patterns: string[]): string =>
  patterns.join('|').replaceAll('.', '\\.').replaceAll('*', '[^/]*');

// Letter case is ignored everywhere, because macOS and Windows ignore it.
const IN_FOLDER = new RegExp(`/(?:${anyOf(FOLDERS)})(?:/|$)`, 'i');
const IS_FILE = new RegExp(`/(?:${anyOf(FILES)})$`, 'i');

/** Whether a path, absolute and with forward slashes, is a well-known place for credentials. */
export function isCredentialPath(path: string): boolean {
  return IN_FOLDER.test(path) || (IS_FILE.test(path) && !HARMLESS.test(path));
}

/** The same places as globs, for a program that does its own matching. These take in the templates too. */
export const CREDENTIAL_GLOBS: string[] = [
  ...FOLDERS.flatMap((folder) => [folder, `${folder}/**`]),
  ...FILES,
].map((glob) => `**/${glob}`);
