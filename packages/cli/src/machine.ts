import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import type { Os } from '@toolyard/clients';

export const OS: Os =
  process.platform === 'win32' ? 'windows' : process.platform === 'darwin' ? 'macos' : 'linux';

/** Fills in the `~` or `%APPDATA%` that a path begins with. */
export function expandPath(path: string): string {
  const {
    APPDATA = join(homedir(), 'AppData/Roaming'),
    LOCALAPPDATA = join(homedir(), 'AppData/Local'),
  } = process.env;
  const starts: Record<string, string> = {
    '~': homedir(),
    '%APPDATA%': APPDATA,
    '%LOCALAPPDATA%': LOCALAPPDATA,
  };
  return path.replace(
    /^(~|%APPDATA%|%LOCALAPPDATA%)(?=$|[\\/])/,
    (start) => starts[start] as string,
  );
}

/** Where backups and `doctor`'s notes are kept. */
export function stateFolder(): string {
  const { XDG_STATE_HOME = '' } = process.env;
  const usual = {
    linux: '~/.local/state',
    macos: '~/Library/Application Support',
    windows: '%LOCALAPPDATA%',
  }[OS];
  return join(isAbsolute(XDG_STATE_HOME) ? XDG_STATE_HOME : expandPath(usual), 'toolyard-cli');
}
