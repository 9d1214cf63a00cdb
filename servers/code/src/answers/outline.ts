import { basename } from 'node:path';
import { isWithin, Pacer } from '@toolyard/host';
import { type ConfinedPath, plural } from '@toolyard/kit';
import type { Reading } from '../project/reading.ts';
import { withinBytes } from '../project/source-file.ts';
import { declarationsIn } from '../resolve/meaning.ts';
import { Resolver } from '../resolve/resolver.ts';
import { type Declaration, type Facts, isDefinition, pathOf } from '../syntax/facts.ts';
import { linesOf, signatureOf } from './excerpts.ts';
import { noteGenerators } from './generated.ts';
import { distinct, fileAt } from './targets.ts';

/** How much source the ranking of a folder parses. */
const MAX_RANKED_BYTES = 3 * 1024 * 1024;
const MAX_RANKED = 60;

export async function describeOutline(path: ConfinedPath, reading: Reading): Promise<string[]> {
  const file = fileAt(path, reading);
  if (!file) return mostUsedIn(path, reading);
  const [facts] = await reading.cover([file]);
  if (!facts) return ['No outline: the file was not parsed.'];
  noteGenerators(facts, reading);
  const listed = facts.declarations.filter((one) => isDefinition(one) || one.kind === 'impl');
  const seen = new Set<string>();
  const rows = listed.flatMap((one) => {
    // A variable is listed where it is first given a value.
    if (one.kind === 'variable' && seen.has(one.qualified)) return [];
    seen.add(one.qualified);
    let depth = 0;
    for (let holder = one.holder; holder; holder = holder.holder) depth++;
    return `${' '.repeat(depth)}${linesOf(one)} ${signatureOf(one, reading)}`;
  });
  return rows.length > 0 ? [...new Set(rows)] : ['No definition found in the file.'];
}

/** The symbols of a folder, by the number of other files that surely use them. */
async function mostUsedIn(folder: ConfinedPath, reading: Reading): Promise<string[]> {
  const { snapshot } = reading;
  if (!snapshot.folders.has(folder))
    return ['That folder is ignored by .gitignore. Give one of its files.'];
  const inside = [...snapshot.walk.files.values()].filter(({ path }) => isWithin(folder, path));
  const sources = inside.filter(({ dialect }) => dialect);
  // Other files reach into a folder by its name.
  const mentioning = await snapshot.filesWith(basename(folder), reading.signal);
  const others = mentioning.filter(({ path, dialect }) => dialect && !isWithin(folder, path));
  const chosen = withinBytes([...sources, ...others], MAX_RANKED_BYTES);
  const parsed = await reading.cover([
    ...chosen,
    ...inside.filter((file) => !file.dialect && file.keptBytes > 0),
  ]);

  const own = parsed.filter(({ path }) => isWithin(folder, path));
  const symbols = own.flatMap(({ declarations }) =>
    declarations.filter(
      (one) => isDefinition(one) && !one.scope.isLocal && one.kind !== 'namespace',
    ),
  );
  const users = await usersOf(symbols, parsed, reading);
  const count = (one: Declaration): number => users.get(one)?.size ?? 0;
  const worthListing = distinct(symbols.filter((one) => count(one) > 0 || one.title === one.name));
  const ranked = worthListing.sort((a, b) => count(b) - count(a)).slice(0, MAX_RANKED);

  const leftOut = sources.length + others.length - chosen.length;
  const cut =
    leftOut > 0 ? ` ${plural(leftOut, 'more file')} not read: give a smaller folder.` : '';
  return [
    `${ranked.length} of ${plural(symbols.length, 'symbol')} in ${plural(own.length, 'file')}, by how many other files use them.${cut}`,
    ...ranked.map((one) => {
      const owner = one.title === one.name ? '' : `${one.title}: `;
      return `${count(one)} ${snapshot.show(pathOf(one))}:${one.line} ${owner}${signatureOf(one, reading)}`;
    }),
  ];
}

async function usersOf(
  symbols: Declaration[],
  files: Facts[],
  reading: Reading,
): Promise<Map<Declaration, Set<Facts>>> {
  reading.keepToWhatIsRead();
  const resolver = new Resolver(reading);
  const pacer = new Pacer(reading.signal);
  const names = new Set(symbols.map(({ name }) => name));
  const users = new Map<Declaration, Set<Facts>>();
  for (const facts of files) {
    for (const use of facts.uses) {
      if (!names.has(use.name) || use.role === 'key') continue;
      if (pacer.isDue) await pacer.pause();
      for (const one of declarationsIn(await resolver.meaningsOf(use))) {
        if (one.scope.facts !== facts)
          users.set(one, (users.get(one) ?? new Set<Facts>()).add(facts));
      }
    }
  }
  return users;
}
