import { statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { ToolError } from '../errors.ts';
import { programPath } from './programs.ts';

type Environment = Record<string, string | undefined>;

/**
 * What to spawn for a command that a person wrote, or undefined if it is not installed. A bare name is
 * looked for as in `programPath`, never in the current folder. On Windows it may also be a script such
 * as `npx.cmd`, which needs cross-spawn or a shell.
 */
export function commandPath(
  command: string,
  env: Environment = process.env,
  platform = process.platform,
): string | undefined {
  if (/[\\/]/.test(command)) return command;
  if (platform === 'win32') return onWindowsPath(command, env);
  try {
    return programPath(command, env.PATH);
  } catch (error) {
    if (error instanceof ToolError) return undefined;
    throw error;
  }
}

function onWindowsPath(command: string, env: Environment): string | undefined {
  // Names have no case there. Of two spellings, Node.js passes on the first in this order.
  const listIn = (name: string): string[] | undefined => {
    const keys = Object.keys(env).sort();
    return env[keys.find((key) => key.toUpperCase() === name) ?? name]?.split(';').filter(Boolean);
  };
  const endings = (listIn('PATHEXT') ?? ['.com', '.exe', '.bat', '.cmd']).map((ending) =>
    ending.toLowerCase(),
  );
  const hasEnding = endings.some((ending) => command.toLowerCase().endsWith(ending));
  const names = hasEnding ? [command] : endings.map((ending) => command + ending);
  return (listIn('PATH') ?? [])
    .map((folder) => folder.replaceAll('"', ''))
    .filter((folder) => isAbsolute(folder))
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(isFile);
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
