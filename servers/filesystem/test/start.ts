import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connectForTest, temporaryFolder } from '@toolyard/testing';

export const BIN = join(import.meta.dirname, '../dist/bin.cjs');
export const isPosix = process.platform !== 'win32';

export function launchOf(args, state = temporaryFolder()) {
  return { command: process.execPath, args: [BIN, ...args], env: { TOOLYARD_STATE_DIR: state } };
}

/** Root reads everything, unless it gives up the right to. */
export function withoutPrivileges({ command, args, env }) {
  if (process.getuid?.() !== 0) return { command, args, env };
  const drop = '--bounding-set=-dac_override,-dac_read_search,-chown,-fowner';
  return { command: 'setpriv', args: [drop, command, ...args], env };
}

/** A server on a new folder with these files. */
export async function start(
  files = {},
  { args = [], wrap = (launch) => launch, state = temporaryFolder(), ...options } = {},
) {
  const root = temporaryFolder(files);
  const flags = typeof args === 'function' ? args(root) : args;
  const another = () => connectForTest(wrap(launchOf([root, ...flags], state)), options);
  const client = await another();
  return {
    ...client,
    root,
    state,
    another,
    at: (name) => join(root, name),
    read: (name, encoding = 'utf8') => readFileSync(join(root, name), encoding),
    edit: (path, oldText, newText, more = {}) =>
      client.call('edit_file', { path, edits: [{ oldText, newText }], ...more }),
  };
}

/** Follows the notices from page to page, and returns the pages without them. */
export async function allPages(call, tool, args) {
  const pages = [];
  for (let position = {}; position; ) {
    const { text, isError } = await call(tool, { ...args, ...position });
    if (isError) throw new Error(text);
    const cut = /\n\n\[Output cut: .* (offset|fromByte)=(\d+)\.\]/.exec(text);
    pages.push({
      content: cut ? text.slice(0, cut.index) : text.replace(/\n\n\[Skipped .*\]$/, ''),
      length: text.length,
    });
    position = cut && { [cut[1]]: Number(cut[2]) };
  }
  return pages;
}
