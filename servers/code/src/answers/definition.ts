import type { Reading } from '../project/reading.ts';
import { type Declaration, isDefinition, pathOf } from '../syntax/facts.ts';
import { commentAbove, docstringOf, linesOf, placeOf, signatureOf, sourceOf } from './excerpts.ts';
import { someOf } from './gaps.ts';
import { noteMayDefine } from './generated.ts';
import { definitionsOf, lastNameOf, suggestionFor, type Wanted } from './targets.ts';

const MAX_NAMESAKES = 10;

export async function describeDefinitions(
  wanted: Wanted,
  withBody: boolean,
  reading: Reading,
): Promise<string[]> {
  reading.focusOn(lastNameOf(wanted.name));
  const { fitting, namesakes, generated } = await definitionsOf(wanted, reading);
  noteMayDefine(generated, reading);
  if (fitting.length === 0) return noDefinition(wanted, namesakes, reading);
  return fitting.flatMap((one, at) => [
    ...(at > 0 ? [''] : []),
    `${one.title} ${reading.snapshot.show(pathOf(one))}:${linesOf(one)}`,
    ...commentAbove(one, reading),
    ...(withBody
      ? sourceOf(one, reading)
      : [signatureOf(one, reading), ...docstringOf(one, reading)]),
  ]);
}

export async function noDefinition(
  wanted: Wanted,
  namesakes: Declaration[],
  reading: Reading,
): Promise<string[]> {
  reading.isEmpty = true;
  reading.blindSpots.add('What a library, a macro or running code defines is not found.');
  const where = wanted.path ? ` in ${reading.snapshot.show(wanted.path)}` : '';
  const none = `No definition of ${wanted.name} found${where}.`;
  if (namesakes.length === 0) {
    const hint =
      (await localsNamed(wanted, reading)) ?? (await suggestionFor(wanted.name, reading));
    return [[none, hint].join(' ').trim()];
  }
  const listed = namesakes
    .slice(0, MAX_NAMESAKES)
    .map((one) => `${one.title} ${placeOf(one, reading)}`);
  const more = namesakes.length - listed.length;
  return [`${none} These have that name:`, ...listed, ...(more > 0 ? [`and ${more} more`] : [])];
}

/** A constant or variable inside a function is no definition, but may be what was meant. */
async function localsNamed({ name }: Wanted, reading: Reading): Promise<string | undefined> {
  const last = lastNameOf(name);
  const places = (await reading.search(last)).flatMap(({ declarations }) =>
    declarations
      .filter((one) => one.name === last && one.kind === 'variable' && !isDefinition(one))
      .map((one) => placeOf(one, reading)),
  );
  if (places.length === 0) return undefined;
  return `A local variable or constant has that name: ${someOf([...new Set(places)])}.`;
}
