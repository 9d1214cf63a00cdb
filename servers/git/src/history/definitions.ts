import { codeLines, depthOf, endOf, startOf } from './source-lines.ts';

export interface Definition {
  /** Line numbers, from 1. `first` takes in the decorators. */
  first: number;
  header: number;
  last: number;
  /** The classes and functions that it belongs to, outermost first. */
  owners: string[];
  /** An overload's signature, a prototype or a member of an interface. */
  isStub: boolean;
}

const MAX_LINE_LENGTH = 1000;
const MAX_HEADER_LINES = 100;
const KEYWORDS = 'function|defp?|fn|func|fun|sub|class|struct|interface|enum|trait|type';
/** Here every definition has a keyword, and `name(…) {` is a call. */
const KEYWORD_LANGUAGE = /\.(pyi?|rb|go|rs|kts?|swift|scala|php|lua|exs?)$/i;
const OWNER =
  /\bimpl\b(?:<.*?>)?\s+(?:.*\bfor\s+)?([\w$]+)|\b(?:class|struct|interface|enum|trait|namespace|module|mod|object|extension|record|def|function|fn|func|const|let|var)\s+([\p{L}\w$]+)/u;
const STATEMENT =
  /\b(return|if|while|for|switch|else|await|new|throw|case|yield|extends)\b|[=(.,?!]\s*$|[=(]/;

/**
 * The definitions of `name`, `Class.name` or `Class::name`, without the stubs if any has a body. git's
 * own `-L :name:` takes the first line that holds the text, and sees no method.
 */
export function definitionsOf(wanted: string, path: string, source: string): Definition[] {
  const lines = codeLines(path, source);
  const qualifiers = wanted.replace(/\(\)$/, '').split(/\.|::|(?<=\w)#/);
  const name = (qualifiers.pop() as string).replace(/[^\w\u0080-\uffff]/g, '\\$&');
  const word = new RegExp(`(?<![\\w$])${name}(?![\\w$])`, 'g');
  const all = lines.flatMap((line, header): Definition[] => {
    if (!name || line.length > MAX_LINE_LENGTH) return [];
    for (const { index, 0: text } of line.matchAll(word)) {
      const before = line.slice(0, index);
      const after = lines
        .slice(header, header + MAX_HEADER_LINES)
        .join('\n')
        .slice(index + text.length);
      const kind = kindOf(before, after, path);
      if (!kind) continue;
      const start = startOf(lines, header);
      const isOverload = lines
        .slice(start, header)
        .some((each) => /^\s*@(\w+\.)?overload\b/.test(each));
      const owners = [...ownersOf(lines, header), ...ownersInHeader(before)];
      const end = endOf(lines, header);
      // `name: () => X;` is a member of a type. That of an object ends with a comma.
      const isType =
        kind === 'member' && !before.includes('{') && /;\s*$/.test(lines[end] as string);
      const isStub = isOverload || isType || kind === 'stub';
      return [{ first: start + 1, header: header + 1, last: end + 1, owners, isStub }];
    }
    return [];
  });
  const owned = all.filter(({ owners }) => qualifiers.every((each) => owners.includes(each)));
  return owned.some(({ isStub }) => !isStub) ? owned.filter(({ isStub }) => !isStub) : owned;
}

/** What a name is, by the code before it on its line and the code after it. */
function kindOf(
  before: string,
  after: string,
  path: string,
): 'definition' | 'member' | 'stub' | undefined {
  const tail = afterParameters(after);
  const hasKeyword = new RegExp(
    `\\b(${KEYWORDS})[\\s*]+(\\([^)]*\\)\\s*|<.*>\\s*|[\\w.]+[.:])?$`,
  ).test(before);
  if (/\.pyi?$/.test(path))
    return /^\s*(async\s+)?(def|class)\s+$/.test(before) || /^\s*=\s*lambda\b/.test(after)
      ? 'definition'
      : undefined;
  if (hasKeyword) {
    if (tail !== undefined) return hasBody(tail) || /^\s*=/.test(tail) ? 'definition' : 'stub';
    // `struct point *p;` and `import { type Point }` only mention it.
    return /^(\s*[*,;)}]|\s+\w+\s*[,;)=[(])/.test(after) ? undefined : 'definition';
  }
  // `name: value` or `name = value`, and else `name: Type = value`.
  const values = [/^\s*(?::?=|:)(?![=>:])/, /^\s*:[^=\n]+(?:=>[^=\n]+)?=(?![=>])/].flatMap(
    (sign) => (sign.test(after) ? after.replace(sign, '').replace(/^\s*(async\b\s*)?/, '') : []),
  );
  const value = values.at(-1);
  if (value !== undefined) {
    if (values.some(isFunction))
      return /^\s*:/.test(after) && !isFunction(values[1] ?? '') ? 'member' : 'definition';
    // A function that a call wraps or makes, as in `const App = memo(…)`.
    return /\b(const|let|var)\s+$/.test(before) && /^[\w$.]*(<.*>)?\(/.test(value)
      ? 'stub'
      : undefined;
  }
  const modifiers = before.replace(/@[\w.]+(\(.*?\))?/g, '');
  if (tail === undefined || KEYWORD_LANGUAGE.test(path) || STATEMENT.test(modifiers))
    return undefined;
  if (hasBody(tail)) return 'definition';
  return /\w/.test(modifiers) || /^\s*:/.test(tail) ? 'stub' : undefined;
}

function isFunction(value: string): boolean {
  return (
    /^(func(tion)?\b|[\w$]+\s*=>)/.test(value) ||
    /^\s*(:[^=\n]+)?=>/.test(afterParameters(value) ?? '')
  );
}

/** What follows the parameters that a text starts with, if it does. */
function afterParameters(text: string): string | undefined {
  const opening = /^\s*(<[^;]*?>|\[[^\]]*\])?\s*\(/.exec(text)?.[0];
  let open = 1;
  for (let at = opening?.length ?? text.length; at < text.length; at++) {
    if (text[at] === '(') open++;
    else if (text[at] === ')' && --open === 0) return text.slice(at + 1);
  }
  return undefined;
}

function hasBody(tail: string): boolean {
  const [rest = '', next = ''] = tail.split(/\n\s*/, 2);
  if (/^\s*[.,;)}?|+]/.test(rest) || /^\s*:.*;\s*$/.test(rest)) return false;
  if (/\{|^\s*=>|[<(|]\s*$/.test(rest)) return true;
  return !rest.includes(';') && /^([{:|]|(throws|where)\b)/.test(next);
}

function ownersOf(lines: string[], header: number): string[] {
  const owners: string[] = [];
  let depth = depthOf(lines[header] as string);
  for (let at = header - 1; at >= 0 && depth > 0; at--) {
    const line = lines[at] as string;
    if (depthOf(line) >= depth || /^\s*([{})\]>]|(public|private|protected):|where\b)/.test(line))
      continue;
    depth = depthOf(line);
    const [, implemented, declared = implemented] = OWNER.exec(line) ?? [];
    if (declared) owners.unshift(declared);
  }
  return owners;
}

/** `Shape::area`, `Shape.prototype.area`, and Go's `func (s *Shape) area`. */
function ownersInHeader(before: string): string[] {
  const [, receiver, qualifier = receiver] =
    /\bfunc\s*\((?:\w+\s+)?\*?(\w+)|((?:[\w$]+(?:<[^<>]*>)?(?:::|[.:]))+)$/.exec(before) ?? [];
  return qualifier?.replace(/<.*?>/g, '').match(/[\w$]+/g) ?? [];
}
