import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

/** Where this platform keeps a user's private state. */
export function defaultStateFolder(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_STATE_HOME && isAbsolute(XDG_STATE_HOME)) return join(XDG_STATE_HOME, 'toolyard');
  if (process.platform === 'win32') {
    return join(LOCALAPPDATA ?? join(homedir(), 'AppData', 'Local'), 'toolyard');
  }
  const base = process.platform === 'darwin' ? 'Library/Application Support' : '.local/state';
  return join(homedir(), base, 'toolyard');
}
