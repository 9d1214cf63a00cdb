// Real material, and ways to read it with no server.
import { cpSync, globSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { folderOf } from '../code/projects.ts';
import { installed } from './packages.ts';

export const RXJS: string = folderOf({ name: 'rxjs' });
/** npm's manual, as Markdown and as the pages that are made from it. */
export const MANUAL: string = installed('npm', 'docs/content');
export const MANUAL_PAGES: string = installed('npm', 'docs/output');

export const copying =
  (source: string) =>
  (root: string): void =>
    cpSync(source, root, { recursive: true });

export const textOf = (...path: string[]): string => readFileSync(join(...path), 'utf8');

/** The text of each file below a folder, by its relative path. */
export function filesIn(cwd: string): Map<string, string> {
  const paths = globSync('**/*.*', { cwd }).sort();
  return new Map(paths.map((path) => [path.replaceAll(sep, '/'), textOf(cwd, path)]));
}

export const pathsWith = (folder: string, pattern: RegExp): string[] =>
  [...filesIn(folder)].filter(([, text]) => pattern.test(text)).map(([path]) => path);
