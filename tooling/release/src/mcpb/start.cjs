// Claude Desktop starts a bundle here, inside an Electron process and not in a Node of its own.
const { chmodSync, existsSync } = require('node:fs');
const { join } = require('node:path');

// Electron would show a user's .asar file as a folder.
process.noAsar = true;

// Claude Desktop unpacks every file without the permission to run it.
const build = `ripgrep-${process.platform}-${process.arch}`;
const ripgrep = join(__dirname, 'node_modules/@vscode', build, 'bin/rg');
if (existsSync(ripgrep)) chmodSync(ripgrep, 0o700);

require('./dist/bin.cjs');
