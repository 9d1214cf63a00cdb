import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, resolve, sep } from 'node:path';
import { parseEnv } from 'node:util';
import { expand, pastedValue, pastingHarm } from '@toolyard/clients';
import { projectFolder } from '../configs/project.ts';
import type { Installed } from '../configs/read.ts';
import { withLineSplit } from '../launch/line.ts';
import { expandPath } from '../machine.ts';
import type { Target } from '../masking/echoes.ts';
import { maskEntry, maskName, summaryOf } from '../masking/entry.ts';
import { MASK, maskValue } from '../masking/values.ts';
import { confirm } from '../prompts.ts';
import { say, terminal } from '../terminal.ts';

/** How a client would start or reach a server, and the references that have no value here. */
export function targetOf({ place: { client, scope }, configured }: Installed): {
  target: Target;
  unset: string[];
  /** Why the entry's file of variables cannot be read. */
  unreadable?: string | undefined;
  /** Why the client cannot use a variable's value. */
  unusable?: string | undefined;
} {
  const project = projectFolder();
  const secretFiles = (client.secrets?.files ?? [])
    .map((path) => resolve(expandPath(path)))
    .filter(existsSync);
  const known = new Map(
    Object.entries({
      ...process.env,
      ...Object.assign({}, ...secretFiles.map((path) => parseEnv(readFileSync(path, 'utf8')))),
      workspaceFolder: project,
      workspaceFolderBasename: basename(project),
      userHome: homedir(),
      pathSeparator: sep,
    } as Record<string, string>),
  );
  let unusable: string | undefined;
  const lookUp = (name: string): string | undefined => {
    const value = known.get(name);
    const pasted = value && pastedValue(client, value);
    if (value && pasted === undefined) unusable = pastingHarm(client, maskName(name));
    return pasted ?? value;
  };
  const split = (client.splitsCommand && withLineSplit(configured)) || configured;
  const { expanded, unset: names } = expand(client, split, lookUp);
  const unset = names.map(maskName);
  const { command, args, envFile, url = '', transport, headers } = expanded;
  if (!command) return { target: { url, transport, headers }, unset, unusable };
  const { variables, unreadable } = envFile
    ? readEnvFile(resolve(project, expandPath(envFile)))
    : {};
  const env = { ...variables, ...expanded.env };
  const cwd =
    scope === 'user' || project === process.cwd()
      ? expanded.cwd
      : resolve(project, expanded.cwd ?? '');
  const inherited = client.sharesEnvironment ? (process.env as Record<string, string>) : {};
  const launch = { command, args, env: { ...inherited, ...env }, ...(cwd && { cwd }) };
  return { target: { ...launch, configured: Object.keys(env) }, unset, unreadable, unusable };
}

function readEnvFile(path: string): { variables?: Record<string, string>; unreadable?: string } {
  try {
    return { variables: parseEnv(readFileSync(path, 'utf8')) as Record<string, string> };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return { unreadable: `Its envFile, ${maskValue(path)}, cannot be read (${code}).` };
  }
}

/** Whoever wrote a project's files chose these commands, and where its headers send your variables. */
export async function trusts(servers: Installed[], isGiven: boolean | undefined): Promise<boolean> {
  if (isGiven || servers.length === 0) return true;
  if (!terminal.canAsk) return false;
  say("This project's own files name these servers:", 'bold');
  const lines = servers.flatMap(({ name, place, configured }) => {
    const { env, envFile, headers } = configured;
    const { settings } = maskEntry({
      settings: { ...env, ...(envFile && { envFile }), ...headers },
    });
    return [
      `  ${name} (${place.path}): ${summaryOf(configured)}`,
      ...Object.entries(settings as object).map(([key, value]) => `    ${key}: ${value}`),
    ];
  });
  for (const line of lines) say(line);
  if (lines.some((line) => line.includes(MASK))) {
    say(
      `A ${MASK} may hide code as well as a secret. If the files are not yours, read them first, or add --show-secrets.`,
      'yellow',
    );
  }
  return confirm('Start them?', false);
}
