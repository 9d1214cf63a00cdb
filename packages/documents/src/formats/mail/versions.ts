// A message often has its text twice, as HTML and plain, and nothing makes the two agree.
import { escapeLines } from '../../markdown/flow.ts';
import { joinMarkdown, labelled } from '../../markdown/notes.ts';

/** What mail programs put in the plain version for links, pictures and list numbers. */
const STAND_INS = /<(?:mailto|tel):[^<>]*>|\[(?:cid|image):[^[\]]*\]|^[ \t>]*\d+\. /gm;

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** The HTML version's Markdown, then each plain paragraph that has a word which it lacks. */
export function mergeVersions(markdown: string, plain: string): string {
  if (!markdown) return escapeLines(plain);
  // Emphasis may begin in the middle of a word.
  const known = new Set(wordsIn(`${markdown} ${markdown.replace(/[*_~^{}]/g, '')}`));
  const others = plain
    .split(/\n\s*\n/)
    .filter((text) => wordsIn(text.replace(STAND_INS, '')).some((word) => !known.has(word)));
  const rest = escapeLines(others.join('\n\n').trim());
  return joinMarkdown([markdown, labelled('The plain-text version differs here', rest)]);
}
