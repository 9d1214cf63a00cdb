import { Pacer } from '@toolyard/host';
import { languageOf, type Reading } from '../project/reading.ts';
import { constructs } from '../resolve/constructors.ts';
import type { Reference } from '../resolve/references.ts';
import { type Declaration, type Facts, isDefinition, pathOf } from '../syntax/facts.ts';

/** Special methods, destructors and operators, which the language calls without naming them. */
const CALLED_IMPLICITLY = /^(__\w+|~.*|operator\b.*|[^\p{L}\p{N}_$]+)$/u;
/** The start of a qualified name in a string, up to its last part: `'app.views.`, `"Job::`. */
const QUOTE_BEFORE = /(["'])\\*(?:\w+(?:[.@#]|::?|\\+))*$/;
const COMMENT = /^\s*(\/\/|\/?\*|#(?![[\w]))/;
const MAX_LEAD = 200;

/** Records, for the closing remark, how a definition may be used beyond its `references`. */
export async function noteBlindSpots(
  target: Declaration,
  references: Reference[],
  reading: Reading,
): Promise<void> {
  const { name, kind, scope } = target;
  const { blindSpots, snapshot } = reading;
  const language = languageOf(scope);
  if (constructs(target)) {
    blindSpots.add(
      'Not followed: implicit constructor calls, and those through a value that holds the class.',
    );
  } else if (kind === 'function' && (references.length === 0 || CALLED_IMPLICITLY.test(name))) {
    blindSpots.add('Calls that the language, a library or a macro makes are not listed.');
  }
  if (kind === 'class' && language.selfTypeName)
    blindSpots.add(`Uses that are written as ${language.selfTypeName} are not listed.`);

  const files = await reading.search(name);
  const listed = new Set(
    [target, ...references.map(({ use }) => use)].map((one) => `${pathOf(one)}:${one.line}`),
  );
  // A language that defines the name itself is taken to mean its own.
  const defining = new Set(
    files.filter((facts) => defines(facts, name)).map(({ top }) => languageOf(top)),
  );
  for (const { path, top, uses } of files) {
    for (const line of linesThatQuote(name, reading.textOf(path))) {
      if (!listed.has(`${path}:${line}`))
        reading.addLead(
          'A string has the name, and may be a use',
          `${snapshot.show(path)}:${line}`,
        );
    }
    const isForeign = languageOf(top) !== language && !defining.has(languageOf(top));
    if (isForeign && uses.some((use) => use.name === name))
      reading.addLead('Code in another language uses the name', snapshot.show(path));
  }
  if (!language.ignoresCase || kind === 'variable' || !/^\w+$/.test(name)) return;
  const inAnyCase = new RegExp(
    kind === 'function'
      ? `(?<![\\w$]|new |function )${name}(?=\\()`
      : `(?<=new |extends )${name}\\b|(?<![\\w$>])${name}(?=::)`,
    'gi',
  );
  const pacer = new Pacer(reading.signal);
  for (const file of snapshot.walk.files.values()) {
    if (file.dialect?.language !== language) continue;
    if (pacer.isDue) await pacer.pause();
    if (file.text.match(inAnyCase)?.some((written) => written !== name))
      reading.addLead('The name is used in another letter case', snapshot.show(file.path));
  }
}

const defines = ({ declarations }: Facts, name: string): boolean =>
  declarations.some((one) => one.name === name && isDefinition(one));

/** The lines on which a string holds just the name, as reflection and frameworks take it. */
function* linesThatQuote(name: string, text: string): Generator<number> {
  if (!text.includes(`${name}'`) && !text.includes(`${name}"`)) return;
  for (const [row, line] of text.split('\n').entries()) {
    for (let at = line.indexOf(name); at !== -1; at = line.indexOf(name, at + 1)) {
      const after = line[at + name.length];
      if (after !== '"' && after !== "'") continue;
      if (QUOTE_BEFORE.exec(line.slice(Math.max(0, at - MAX_LEAD), at))?.[1] !== after) continue;
      if (!COMMENT.test(line)) yield row + 1;
      break;
    }
  }
}
