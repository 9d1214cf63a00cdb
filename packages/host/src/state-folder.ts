import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

/** Where this platform keeps a program's private state for the user. */
export function stateFolderOf(program: string): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_STATE_HOME && isAbsolute(XDG_STATE_HOME)) return join(XDG_STATE_HOME, program);
  if (process.platform === 'win32') {
    return join(LOCALAPPDATA ?? join(homedir(), 'AppData', 'Local'), program);
  }
  const base = process.platform === 'darwin' ? 'Library/Application Support' : '.local/state';
  return join(homedir(), base, program);
}
