// Keeps text from being read as Markdown, with as few backslashes as will do: models copy what they read.

/** TeX that the page leaves for a script to draw. A backslash more would change it. */
const TEX = [
  /\\\((?:[^\\]|\\[^()])+\\\)/,
  /\\\[(?:[^\\]|\\[^[\]])+\\\]/,
  /\$\$[^$]+\$\$/,
  /\$(?=[^$]*[\\^_])[^\s$](?:[^$]*[^\s$])?\$(?!\d)/,
  /\\begin\{[a-zA-Z*]+\}(?:[^\\]|\\(?!begin\{|end\{))*\\end\{[a-zA-Z*]+\}/,
];
const SIGNS = [
  /`|\](?=\()|<(?=[a-zA-Z/!?])|&(?=#?\w{1,32};)|~(?=~)|\\(?=[!-/:-@[-`{-~]| *\n|$)/,
  // Between spaces a star marks nothing, and nor does an underscore inside a word.
  /(?<! )\*|\*(?! )/,
  /_+/,
];
const SPECIAL = new RegExp(
  `(${TEX.map(({ source }) => source).join('|')})|${SIGNS.map(({ source }) => source).join('|')}`,
  'g',
);
const WORD = /[\p{L}\p{N}]/u;
/** What starts a heading, item, quote, rule, fence, table or link definition. */
const BLOCK_START =
  /^(?:(\d{1,9})(?=[.)](?: |$))|(?=#{1,6}(?: |$)|[-+*](?: |$)|[>|]|[-=:][-=:| ]*$|\[[^[\]\n]+\]:))/gm;

export function escapeText(text: string): string {
  if (!/[`\]<&~\\*_]/.test(text)) return text;
  return text.replace(SPECIAL, (sign: string, tex: string | undefined, at: number) => {
    if (tex) return tex;
    if (sign[0] !== '_') return `\\${sign}`;
    const [before = '', after = ''] = [text[at - 1], text[at + sign.length]];
    const isHarmless = (WORD.test(before) && WORD.test(after)) || before + after === '  ';
    return isHarmless ? sign : sign.replaceAll('_', '\\_');
  });
}

export function escapeLineStarts(markdown: string): string {
  return markdown.replace(BLOCK_START, '$1\\');
}

/** Brackets may stand in a link's text only in pairs. */
export function escapeLabel(markdown: string): string {
  if (!/[[\]]/.test(markdown)) return markdown;
  const pieces = markdown.split(/(\\.|`[^`]*`|[[\]])/);
  const open: number[] = [];
  for (const [at, piece] of pieces.entries()) {
    if (piece === '[') open.push(at);
    else if (piece === ']' && open.pop() === undefined) pieces[at] = '\\]';
  }
  for (const at of open) pieces[at] = '\\[';
  return pieces.join('');
}

/** More backticks than the code has in a row. */
export function fenceFor(code: string, least: number): string {
  const runs: string[] = code.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((most, { length }) => Math.max(most, length + 1), least));
}
