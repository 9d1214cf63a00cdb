/** Starts a line that goes on with a string from the line above, whatever its indentation. */
export const IN_STRING = '\0';

const HASH_COMMENTS = /\.(pyi?|pyx|rb|rake|sh|bash|zsh|pl|pm|r|jl|exs?|nim|cr|gd)$/i;
const SCRIPT = /\.([cm]?[jt]sx?|vue|svelte|astro|html?|php|dart|groovy|lua)$/i;

const quoted = (mark: string): string => String.raw`${mark}(?:\\[^]|[^\\\n${mark}])*${mark}`;
const TRIPLE_QUOTED = String.raw`"""(?:\\[^]|[^\\])*?"""|'''(?:\\[^]|[^\\])*?'''`;
const SLASH_COMMENT = String.raw`(?<comment>(?<!https?:)//.*|/\*[^]*?\*/|^[ \t]*#[ \t]*(?:if|ifn?def|else|elif|endif|pragma)\b.*)`;
const PLACEHOLDER = String.raw`\{(?:[^\x60{}]|\x60(?:\\[^]|[^\\\x60])*\x60)*\}`;
/** A template in backticks (\x60), with those in its placeholders. Each character has one reading, so a failure is quick. */
const TEMPLATE = String.raw`\x60(?:\\[^]|\$${PLACEHOLDER}|\$(?!${PLACEHOLDER})|[^\\\x60$])*\x60`;
const REGEX_LITERAL = String.raw`(?<=[=(,:[!&|?>]\s{0,20}|return )/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+/`;

const SYNTAX = {
  hash: [String.raw`(?<comment>(?<![$\{])#.*)`, TRIPLE_QUOTED, quoted('"'), quoted("'")],
  script: [SLASH_COMMENT, quoted('"'), quoted("'"), TEMPLATE, REGEX_LITERAL],
  // One character at most in single quotes, since Rust's lifetimes start with one too.
  other: [SLASH_COMMENT, TRIPLE_QUOTED, quoted('"'), String.raw`'(?:\\.|[^\\\n])'`, '`[^`]*`'],
};

/** The lines of a source file without its comments and the text of its strings. */
export function codeLines(path: string, source: string): string[] {
  const isHash = HASH_COMMENTS.test(path) || /^#!.*(python|sh|ruby|perl)/.test(source);
  const syntax = SYNTAX[isHash ? 'hash' : SCRIPT.test(path) ? 'script' : 'other'];
  return source
    .replace(/^\ufeff/, '')
    .replaceAll('\r', '')
    .replace(new RegExp(syntax.join('|'), 'gm'), (text: string, comment: string | undefined) => {
      const lineEnds = text.split('\n').length - 1;
      return comment ? '\n'.repeat(lineEnds) : `"${`\n${IN_STRING}`.repeat(lineEnds)}"`;
    })
    .split('\n');
}

/** Blank lines, and those inside a string, count as deeper than any other. */
export function depthOf(line: string): number {
  const depth = line.search(/\S/);
  return depth < 0 || line.startsWith(IN_STRING) ? Infinity : depth;
}

/** The first line of a definition's decorators and attributes, or of a return type above it. */
export function startOf(lines: string[], header: number): number {
  const depth = depthOf(lines[header] as string);
  let start = header;
  for (let at = header - 1; at >= 0; at--) {
    const line = (lines[at] as string).trim();
    if (depthOf(lines[at] as string) > depth || /^[)\]]|^\}+\)/.test(line)) continue;
    const isDecorator = /^(@[\w.]+(\(.*[^;}]|\(|)$|#?\[.*\]$|template\s*<.*>$)/.test(line);
    const isReturnType =
      at === header - 1 && /^\w+\s*\(/.test(lines[header] as string) && /^\w[\w\s*]*$/.test(line);
    if (!isDecorator && !isReturnType) break;
    start = at;
  }
  return start;
}

/** The last line of a definition: where its brackets have closed, and its indentation ends. */
export function endOf(lines: string[], header: number, trustsBrackets = true): number {
  const depth = depthOf(lines[header] as string);
  let [end, open] = [header, 0];
  let isInBlock = false;
  for (let at = header; at < lines.length; at++) {
    const line = lines[at] as string;
    if (!line.trim()) continue;
    // C's directives and labels stand at the margin, and `#if` can leave the brackets uneven.
    if (isInBlock && (trustsBrackets ? /^#\s*\w/ : /^(#\s*\w|\w+:\s*$)/).test(line)) continue;
    const goesOn = trustsBrackets
      ? /^\s*([{>]|(end|where|rescue|ensure)\b(?!\s*[=(.,:[]))/
      : /^\s*[{})\]]/;
    const isOwn =
      depthOf(line) > depth ||
      (depthOf(line) === depth && (goesOn.test(line) || (isInBlock && /^\s*\}/.test(line))));
    if (at > header && open <= 0 && !isOwn) return end;
    if (trustsBrackets)
      open += line.replace(/[^([{]/g, '').length - line.replace(/[^)\]}]/g, '').length;
    end = at;
    isInBlock = /\{\s*$/.test(line) || (isInBlock && depthOf(line) > depth);
  }
  return open > 0 ? endOf(lines, header, false) : end;
}
