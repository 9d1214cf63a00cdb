import { isCommonWord, isEnglish } from './english.ts';
import { needsNear } from './needs/nearness.ts';
import { queryTerms } from './needs/table.ts';
import { needsAsked } from './needs/weigh.ts';
import { SYNONYMS } from './synonyms.ts';
import type { Vocabulary } from './vocabulary.ts';
import { FILLER, isCjk, nameKeyOf, partsOf, runsOf, termOf, VAGUE } from './words.ts';

/** Ways to satisfy a word of the query, all worth the same. Each is a list of terms that must all be there. */
export interface Reading {
  anyOf: string[][];
  weight: number;
}

export interface QueryWord {
  text: string;
  readings: Reading[];
  /** How much it says of what is wanted, apart from how rare it is. */
  weight: number;
  /** It is a common word in a sentence, so a match is more likely chance than a clue. */
  isCommon: boolean;
  /** Where it was taken for a slip, the words that were searched for beside the one that is shown. */
  otherCorrections: string[];
}

export interface ReadQuery {
  words: QueryWord[];
  needs: [need: string, certainty: number][];
  /** It is a word or two, and no everyday way to ask for something. */
  isKeywords: boolean;
  /** The whole query as a server's name. */
  nameKey: string;
  /** The query as it was read, where a word was taken for a slip. */
  correction?: string | undefined;
}

const MAX_QUERY_LENGTH = 300;
const MAX_WORDS = 12;
const MIN_TYPO_LENGTH = 4;
/** A word that this few servers use may be a slip that they made too. */
const RARE = 3;
const VAGUE_WEIGHT = 0.3;

/** In "let my agent browse", the agent is who will use the server, and says nothing of which. */
const USER =
  /\b(?:allows?|gives?|have|helps?|lets?|make|so|want) (?:(?:an?|my|our|the) )?(?:ai |coding )?(?:agent|ai|assistant|chatgpt|claude(?: code| desktop)?|copilot|cursor|llm|model)s? (?=\S)/gi;

/** In a name or a pasted address, where a server is kept says nothing of which it is. */
const HOST =
  /\bio\.github\.|\b(?:https?:\/\/)?(?:www\.)?(?:github\.com|npmjs\.com\/package)\/(?=[\w@])/gi;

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

export function readQuery(whole: string, vocabulary: Vocabulary): ReadQuery {
  const text = whole.slice(0, MAX_QUERY_LENGTH);
  const asked = text.replace(HOST, '').replace(USER, '');
  const { wanted, unfinished } = wordsOf(asked, vocabulary);
  const isSentence = runsOf(asked).length > 2;
  const slips = new Map<string, string>();
  const words = wanted.map((word): QueryWord => {
    const corrections = correctionsOf(word, word === unfinished, vocabulary);
    if (corrections[0]) slips.set(word, corrections[0]);
    const isCommon = isSentence && isCommonWord(word);
    return {
      text: word,
      readings: readingsOf(
        word,
        word === unfinished && !(isSentence && isEnglish(word)),
        corrections,
        vocabulary,
      ),
      weight: VAGUE.has(termOf(word)) ? VAGUE_WEIGHT : 1,
      isCommon,
      otherCorrections: corrections.filter(
        (other) => termOf(other) !== termOf(corrections[0] as string),
      ),
    };
  });
  for (const [index, second] of wanted.slice(1).entries()) {
    const first = wanted[index] as string;
    const joined = vocabulary.count(first + second) > 0 ? [[termOf(first + second)]] : [];
    const anyOf = [...joined, ...(OTHER_NAMES.get(`${termOf(first)} ${termOf(second)}`) ?? [])];
    for (const { readings } of anyOf.length > 0 ? words.slice(index, index + 2) : [])
      readings.push({ anyOf, weight: 1 });
  }
  const corrected = (some: string): string =>
    some.replace(/[\p{L}\p{N}]+/gu, (word) => slips.get(word.toLowerCase()) ?? word);
  const terms = queryTerms().matchesIn(corrected(asked));
  return {
    words,
    needs: needsAsked(terms, isSentence ? needsNear(corrected(asked)) : []),
    isKeywords: !isSentence && !terms.some((term) => term.isEveryday && term.strength === 1),
    nameKey: nameKeyOf(corrected(text)),
    correction: corrected(text) === text ? undefined : corrected(text).trim(),
  };
}

/** The words that count, and the one that is still being typed. */
function wordsOf(
  text: string,
  vocabulary: Vocabulary,
): { wanted: string[]; unfinished: string | undefined } {
  const words = runsOf(text).flatMap((run) => {
    if (isCjk(run))
      return run
        .split(KNOWN_CJK)
        .flatMap((piece, index) => (index % 2 ? [piece] : cjkPairsOf(piece, run)));
    // `GitHub` is one word, and `readFile` two.
    const [parts, whole] = [partsOf(run), run.toLowerCase()];
    const isOneWord = parts.some((part) => vocabulary.count(part) < 2 * vocabulary.count(whole));
    return isOneWord || parts.some((part) => vocabulary.count(part) === 0) ? [whole] : parts;
  });
  const wanted = [...new Set(words.filter((word) => !FILLER.has(word)))].slice(0, MAX_WORDS);
  const isTyping = /[\p{L}\p{N}]$/u.test(text);
  // A filler word at the end may be the start of another, as `not` is of `notion`.
  if (wanted.length === 0 && isTyping && !/^(mcp|servers?)$/.test(words.at(-1) ?? 'mcp'))
    wanted.push(words.at(-1) as string);
  return { wanted, unfinished: isTyping ? words.at(-1) : undefined };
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

const isRealWord = (word: string): boolean =>
  isEnglish(word) || queryTerms().knows(word) || OTHER_NAMES.has(termOf(word));

/** The words that a slip may have meant. None for a real word, a server's name, or the start of a word. */
function correctionsOf(word: string, isUnfinished: boolean, vocabulary: Vocabulary): string[] {
  const count = vocabulary.count(word);
  if (word.length < MIN_TYPO_LENGTH || count > RARE || isCjk(word) || /\d/.test(word)) return [];
  if (isRealWord(word) || (count > 0 && vocabulary.isInAName(word))) return [];
  if ((count === 0 || isUnfinished) && vocabulary.completions(word).length > 0) return [];
  return vocabulary.corrections(word);
}

function readingsOf(
  word: string,
  isUnfinished: boolean,
  corrections: string[],
  vocabulary: Vocabulary,
): Reading[] {
  const terms = isCjk(word) ? partsOf(word) : [termOf(word)];
  const synonyms = OTHER_NAMES.get(terms.join(' ')) ?? [];
  const readings = [
    { anyOf: [terms], weight: 1 },
    { anyOf: synonyms, weight: 0.9 },
  ];
  if (!isCjk(word) && synonyms.length === 0) {
    const isUnknown = vocabulary.count(word) === 0 && !isRealWord(word);
    const completions = isUnfinished || isUnknown ? vocabulary.completions(word) : [];
    const anyOf = [...new Set([...completions, ...corrections.map(termOf)])].flatMap((term) => [
      [term],
      ...(isUnknown ? (OTHER_NAMES.get(term) ?? []) : []),
    ]);
    readings.push({ anyOf, weight: isUnknown ? 0.9 : 0.4 });
  }
  return readings.filter(({ anyOf }) => anyOf.length > 0);
}
