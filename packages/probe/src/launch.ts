import { getDefaultEnvironment } from '@modelcontextprotocol/client/stdio';

/** How to start a server, as a client's configuration gives it. */
export interface Launch {
  command: string;
  args?: string[];
  env?: Record<string, string>;
  cwd?: string;
}

/** What a client hands a server: a few harmless variables, and those that were configured. */
export function environmentOf(launch: Launch): Record<string, string> {
  // Without this, `cmd /c npx` and npx's own `node` are looked for in the current folder first.
  const onWindows = process.platform === 'win32' && { NoDefaultCurrentDirectoryInExePath: '1' };
  return { ...getDefaultEnvironment(), ...onWindows, ...launch.env };
}
