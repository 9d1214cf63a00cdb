import { existsSync } from 'node:fs';

const NO_PROMPT = 'The server cannot ask';
const PASS_IT = 'in the "env" of this server\'s entry in the client';

const NEEDS_SSH_KEY =
  /Permission denied \([\w,-]+\)|Too many authentication failures|agent refused operation|get agent socket|incorrect passphrase/;

const CAUSES: [RegExp, string][] = [
  [
    /REMOTE HOST IDENTIFICATION HAS CHANGED/,
    "The host's key differs from the one in known_hosts. The user must find out why before trusting it.",
  ],
  [
    /Host key verification failed/,
    `The host's key is not in known_hosts. ${NO_PROMPT} whether to trust it: the user must connect once from a terminal.`,
  ],
  [
    /could not read (Username|Password)/,
    `No credential helper has a login for this remote. ${NO_PROMPT} for one: the user must set credential.helper and log in once from a terminal. If the helper reads a variable, set that ${PASS_IT}.`,
  ],
  [
    /Authentication failed for|returned error: 40[13]/,
    'The remote refused the stored login. It may have expired, or lack the right to do this.',
  ],
  [
    /cannot (run|spawn) ssh|ssh: (command )?not found/,
    `ssh is not on the server's PATH. Set PATH ${PASS_IT}.`,
  ],
  [
    /Could not resolve (host|proxy)|Failed to connect to|SSL certificate problem|certificate verification failed/,
    `If this works in a terminal, the client may have dropped a variable such as HTTPS_PROXY or GIT_SSL_CAINFO. Set it ${PASS_IT}.`,
  ],
];

/** Why a remote or a signing key was out of reach. Most clients pass a server only a few of the user's variables. */
export function accessAdvice(complaint: string): string | undefined {
  const cause = CAUSES.find(([sign]) => sign.test(complaint))?.[1];
  if (cause) return cause;
  if (NEEDS_SSH_KEY.test(complaint)) {
    return (
      agentTrouble() ??
      `No SSH key was accepted. ${NO_PROMPT} for a passphrase: the user must load the right key with ssh-add.`
    );
  }
  // ssh gave up and said nothing, as it does with LogLevel QUIET.
  const trouble = complaint.startsWith('Could not read from remote repository') && agentTrouble();
  return trouble ? `ssh gave no reason. One may be this: ${trouble}` : undefined;
}

function agentTrouble(): string | undefined {
  // There the agent has a fixed address.
  if (process.platform === 'win32') return undefined;
  const socket = process.env.SSH_AUTH_SOCK;
  if (socket && existsSync(socket)) return undefined;
  const state = socket
    ? 'names a socket that is gone'
    : 'is not set for this server, as many clients drop it';
  return `SSH_AUTH_SOCK ${state}, so ssh cannot use the keys in the user's agent. Set it ${PASS_IT}, or set IdentityAgent in ~/.ssh/config.`;
}
