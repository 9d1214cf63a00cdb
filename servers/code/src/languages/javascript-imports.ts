// Where a JavaScript or TypeScript import leads, without running a bundler's configuration.
import { isBuiltin } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { parse } from 'jsonc-parser';
import { resolve as resolveEntry } from 'resolve.exports';
import type { Imported, Layout } from './language.ts';

const ENDINGS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs', '.d.ts'];
const ENDING = /(\.d)?\.[cm]?[jt]sx?$/;
const BUILT_FOLDER = /^(\.\/)?(dist|lib|build|out)\//;
const MAX_EXTENDS = 8;

interface Settings {
  name?: string;
  main?: string;
  extends?: string | string[];
  references?: { path?: string }[];
  compilerOptions?: { baseUrl?: string; paths?: Record<string, string[]> };
  [dependencies: `${string}ependencies`]: Record<string, string> | undefined;
}

export function resolveImport(specifier: string, from: string, layout: Layout): Imported[] {
  const isRelative = /^\.\.?(\/|$)/.test(specifier);
  const config = layout.nearest('tsconfig.json', from) ?? layout.nearest('jsconfig.json', from);
  const candidates = isRelative
    ? [resolve(dirname(from), specifier)]
    : [...mapped(specifier, config, layout), ...inPackages(specifier, from, layout)];
  for (const candidate of candidates) {
    const path = fileAt(candidate, layout);
    if (path) return [{ kind: 'file', path }];
  }
  return !isRelative && isLibrary(specifier, from, layout) ? [{ kind: 'outside' }] : [];
}

export function mentionsOf(path: string, layout: Layout): string[] {
  const stem = basename(path).replace(ENDING, '');
  const { name } = settingsIn(layout.nearest('package.json', path), layout);
  const asFolder = [basename(dirname(path)), ".'", '."', "./'", './"'];
  return [stem, ...(stem === 'index' ? asFolder : []), ...(name ? [`${name}'`, `${name}"`] : [])];
}

/** An import that was not followed may go through a bundler's alias, and then ends as the file's path does. */
export function mayReach(specifier: string, path: string, layout: Layout): boolean {
  const partsOf = (text: string): string[] =>
    text
      .replace(/\?.*/, '')
      .replace(ENDING, '')
      .replace(/[\\/]index$/, '')
      .split(/[\\/]/);
  const wanted = partsOf(specifier);
  if (partsOf(path).at(-1) !== wanted.at(-1)) return false;
  const tail = wanted.slice(specifier.match(/^@[^/]/) ? 2 : 1);
  const fits = (file: string): boolean =>
    partsOf(file).slice(-tail.length).join('/') === tail.join('/');
  if (tail.length < 2 || fits(path)) return true;
  // Only another file that fits all of it rules this one out.
  return !layout.once(`fitting ${specifier}`, () =>
    [...layout.folders].some((folder) => {
      const file =
        basename(folder) === tail.at(-2) && fileAt(join(folder, ...tail.slice(-1)), layout);
      return file && fits(file);
    }),
  );
}

function fileAt(path: string, layout: Layout): string | undefined {
  const stem = path.replace(ENDING, '');
  return [
    ...(stem === path ? [] : [path]),
    ...ENDINGS.map((ending) => stem + ending),
    ...ENDINGS.map((ending) => join(path, `index${ending}`)),
  ].find((candidate) => layout.has(candidate));
}

function settingsIn(path: string | undefined, layout: Layout): Settings {
  if (!path) return {};
  return layout.once(`settings ${path}`, () => Object(parse(layout.textOf(path) ?? '{}')));
}

/** By `paths` and `baseUrl`, of this configuration and then of those that it extends. */
function mapped(
  specifier: string,
  config: string | undefined,
  layout: Layout,
  depth = 0,
): string[] {
  if (!config || depth > MAX_EXTENDS) return [];
  const { compilerOptions, extends: bases = [], references = [] } = settingsIn(config, layout);
  const { baseUrl, paths } = compilerOptions ?? {};
  const base = resolve(dirname(config), String(baseUrl ?? '.'));
  const own = Object.entries(paths ?? {})
    .sort(([a], [b]) => b.length - a.length)
    .flatMap(([pattern, targets]) => {
      const [before = '', after] = pattern.split('*');
      const fits = specifier.startsWith(before) && specifier.endsWith(after ?? '');
      if (after === undefined ? specifier !== pattern : !fits) return [];
      const middle = specifier.slice(before.length, specifier.length - (after?.length ?? 0));
      return [targets].flat().map((target) => String(target).split('*').join(middle));
    });
  // A file beside it, such as tsconfig.app.json, sets up a part of the same project.
  const parts = [references]
    .flat()
    .map((reference) => String(reference?.path))
    .filter((path) => depth === 0 && /^(\.\/)?[^/]+\.json$/.test(path));
  const inherited = [bases, parts].flat().flatMap((name) => {
    const path = resolve(dirname(config), String(name).replace(/(\.json)?$/, '.json'));
    return mapped(specifier, path, layout, depth + 1);
  });
  return [...own, ...(baseUrl ? [specifier] : [])]
    .map((path) => resolve(base, path))
    .concat(inherited);
}

const packageOf = (specifier: string): string => /^(@[^/]*\/)?[^/]*/.exec(specifier)?.[0] ?? '';

function manifestsOf(specifier: string, from: string, layout: Layout): string[] {
  if (specifier.startsWith('#')) return [layout.nearest('package.json', from) ?? []].flat();
  const name = packageOf(specifier);
  return layout.once(`package ${name}`, () =>
    layout.named('package.json').filter((path) => settingsIn(path, layout).name === name),
  );
}

/** In a package of the project itself. What it builds is seldom there, so its source counts too. */
function inPackages(specifier: string, from: string, layout: Layout): string[] {
  return manifestsOf(specifier, from, layout).flatMap((manifest) => {
    const settings = settingsIn(manifest, layout);
    const inner = specifier.slice(packageOf(specifier).length + 1);
    const entries = [...entriesOf(settings, specifier), inner || String(settings.main ?? 'index')];
    const sources = entries.map((entry) => entry.replace(BUILT_FOLDER, 'src/'));
    return [...sources, ...entries, `src/${inner}`].map((entry) => join(dirname(manifest), entry));
  });
}

function entriesOf(settings: Settings, specifier: string): string[] {
  try {
    return resolveEntry(settings as never, specifier) ?? [];
  } catch {
    // The package does not export that path.
    return [];
  }
}

/** Only a declared dependency is. Any other name may be a bundler's alias for the project's code. */
function isLibrary(specifier: string, from: string, layout: Layout): boolean {
  if (isBuiltin(specifier)) return true;
  if (manifestsOf(specifier, from, layout).length > 0) return false;
  const settings = settingsIn(layout.nearest('package.json', from), layout);
  const { dependencies, devDependencies, peerDependencies } = settings;
  return Object.hasOwn(
    { ...dependencies, ...devDependencies, ...peerDependencies },
    packageOf(specifier),
  );
}
