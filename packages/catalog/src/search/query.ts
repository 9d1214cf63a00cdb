import { SYNONYMS } from './synonyms.ts';
import type { Vocabulary } from './vocabulary.ts';
import { FILLER, isCjk, partsOf, runsOf, termOf } from './words.ts';

/** Ways to satisfy a word of the query, all worth the same. Each is a list of terms that must all be there. */
export interface Reading {
  anyOf: string[][];
  weight: number;
}

/** A word of the query. */
export type Want = Reading[];

const MAX_QUERY_LENGTH = 300;
const MAX_WANTS = 12;
const MIN_TYPO_LENGTH = 4;
/** A word that this few servers use may be a slip that they made too. */
const RARE = 3;

/** In "let my agent browse", the agent is who will use the server, and says nothing of which. */
const USER =
  /\b(?:allows?|gives?|have|helps?|lets?|make|so|want) (?:(?:an?|my|our|the) )?(?:ai |coding )?(?:agent|ai|assistant|chatgpt|claude(?: code| desktop)?|copilot|cursor|llm|model)s? (?=\S)/gi;

const termsOf = (phrase: string): string[] => runsOf(phrase).flatMap(partsOf).map(termOf);

const OTHER_NAMES = new Map(
  SYNONYMS.map((names) => names.map(termsOf)).flatMap((names) =>
    names.map((terms) => [terms.join(' '), names.filter((other) => other !== terms)] as const),
  ),
);
const KNOWN_CJK = new RegExp(
  `(${SYNONYMS.flat()
    .filter(isCjk)
    .sort((a, b) => b.length - a.length)
    .join('|')})`,
);

/** What a query asks for, word by word. */
export function wantsOf(text: string, vocabulary: Vocabulary): Want[] {
  const words = runsOf(text.slice(0, MAX_QUERY_LENGTH).replace(USER, '')).flatMap((run) => {
    if (isCjk(run))
      return run
        .split(KNOWN_CJK)
        .flatMap((piece, index) => (index % 2 ? [piece] : cjkPairsOf(piece, run)));
    // `GitHub` is one word, and `readFile` two.
    const [parts, whole] = [partsOf(run), run.toLowerCase()];
    const isOneWord = parts.some((part) => vocabulary.count(part) < 2 * vocabulary.count(whole));
    return isOneWord || parts.some((part) => vocabulary.count(part) === 0) ? [whole] : parts;
  });
  const wanted = [...new Set(words.filter((word) => !FILLER.has(word)))].slice(0, MAX_WANTS);
  const isTyping = /[\p{L}\p{N}]$/u.test(text);
  // A filler word at the end may be the start of another, as `not` is of `notion`.
  if (wanted.length === 0 && isTyping && !/^(mcp|servers?)$/.test(words.at(-1) ?? 'mcp'))
    wanted.push(words.at(-1) as string);

  const wants = wanted.map((word) => wantOf(word, isTyping && word === words.at(-1), vocabulary));
  for (const [index, second] of wanted.slice(1).entries()) {
    const first = wanted[index] as string;
    const joined = vocabulary.count(first + second) > 0 ? [[termOf(first + second)]] : [];
    const anyOf = [...joined, ...(OTHER_NAMES.get(`${termOf(first)} ${termOf(second)}`) ?? [])];
    for (const want of anyOf.length > 0 ? wants.slice(index, index + 2) : [])
      want.push({ anyOf, weight: 1 });
  }
  return wants;
}

/** Kana between the words of a Japanese sentence are mostly grammar. */
function cjkPairsOf(piece: string, run: string): string[] {
  return partsOf(piece).filter(
    (pair) =>
      pair &&
      (pair === run ||
        /^\p{sc=Hiragana}+$/u.test(run) ||
        (pair.length > 1 && !/^\p{sc=Hiragana}+$/u.test(pair))),
  );
}

function wantOf(word: string, isUnfinished: boolean, vocabulary: Vocabulary): Want {
  const terms = isCjk(word) ? partsOf(word) : [termOf(word)];
  const synonyms = OTHER_NAMES.get(terms.join(' ')) ?? [];
  const want: Want = [
    { anyOf: [terms], weight: 1 },
    { anyOf: synonyms, weight: 0.9 },
  ];
  if (!isCjk(word) && synonyms.length === 0) {
    const count = vocabulary.count(word);
    const completions = isUnfinished || count === 0 ? vocabulary.completions(word) : [];
    const isSuspect =
      word.length >= MIN_TYPO_LENGTH && count <= RARE && (count > 0 || completions.length === 0);
    const corrections = isSuspect ? vocabulary.corrections(word) : [];
    const alike = (found: string[]): string[][] =>
      [...new Set(found)].flatMap((term) => [
        [term],
        ...(count === 0 ? (OTHER_NAMES.get(term) ?? []) : []),
      ]);
    want.push({ anyOf: alike([...completions, ...corrections]), weight: count === 0 ? 0.9 : 0.4 });
  }
  return want.filter(({ anyOf }) => anyOf.length > 0);
}
