import { languageOf, type Reading } from '../project/reading.ts';
import type { Facts } from '../syntax/facts.ts';
import { wordsIn } from '../syntax/words.ts';

/** A name after a dot or a path is only used. */
const OWN_WORD = /(?<![\p{ID_Continue}$]|[\w)]\.|::)[\p{ID_Start}_$][\p{ID_Continue}$]*/gu;
const MAX_LINES = 12;

/** The places where a macro, a call or an assignment may define a name, as `FILE:LINE`. */
export function placesThatMayDefine(name: string, files: Facts[], reading: Reading): string[] {
  const word = name.replace(/[?!=]$/, '');
  return files.flatMap(({ path, generators }) =>
    generators
      .flatMap((span) => [...wordsIn(reading.textOf(path), span, OWN_WORD)])
      .filter((one) => one.word === word || one.word === `$${word}`)
      .map(({ row }) => `${reading.snapshot.show(path)}:${row + 1}`),
  );
}

export function noteMayDefine(places: string[], reading: Reading): void {
  for (const place of places) reading.addLead('A macro or running code may define the name', place);
}

/** Records, for the closing remark, where a file may define more than its outline shows. */
export function noteGenerators({ generators, top, path }: Facts, reading: Reading): void {
  if (languageOf(top).generator?.sign.test(reading.textOf(path)))
    reading.blindSpots.add('The members that a library generates from these are not listed.');
  const lines = [...new Set(generators.map(({ startPosition }) => startPosition.row + 1))];
  if (lines.length === 0) return;
  const first = lines.sort((a, b) => a - b).slice(0, MAX_LINES);
  const more = lines.length > MAX_LINES ? ` and ${lines.length - MAX_LINES} more` : '';
  reading.blindSpots.add(
    `A macro or running code may define more names at line ${first.join(', ')}${more}.`,
  );
}
