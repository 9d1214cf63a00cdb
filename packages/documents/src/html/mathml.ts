import { DocumentError } from '../errors.ts';
import { type ChildNode, collapse, type Element, isTag, isText, textOf } from './dom.ts';

const ACCENTS: Record<string, string> = {
  '^': 'hat',
  ˆ: 'hat',
  '\u0302': 'hat',
  '~': 'tilde',
  '˜': 'tilde',
  '\u0303': 'tilde',
  '¯': 'overline',
  '‾': 'overline',
  '―': 'overline',
  '→': 'vec',
  '\u20d7': 'vec',
  '˙': 'dot',
  '¨': 'ddot',
  '⏞': 'overbrace',
};
const FONTS: Record<string, string> = {
  bold: 'mathbf',
  'bold-italic': 'boldsymbol',
  'double-struck': 'mathbb',
  script: 'mathcal',
  fraktur: 'mathfrak',
};
/** Their limits stand below and above them, and TeX writes those as scripts. */
const TAKES_LIMITS = /^([∑∏∐∫∬∭∮⋃⋂⋁⋀⨁⨂]|\\[a-z]+ |\\operatorname\{\w+\})$/;
const FUNCTIONS =
  /^(arc)?(sin|cos|tan)$|^(sinh|cosh|tanh|cot|sec|csc|log|ln|exp|lim|max|min|sup|inf|det|gcd)$/;

const MAX_DEPTH = 200;

/** Presentation MathML as TeX. Symbols stay the Unicode that they are, and unknown elements give their content. */
export function texOf(node: ChildNode | undefined, depth = 0): string {
  if (depth > MAX_DEPTH)
    throw new DocumentError(`A formula nests more than ${MAX_DEPTH} elements deep.`);
  if (node && isText(node)) return escaped(node.data.trim());
  if (!node || !isTag(node)) return '';
  const { name, attribs } = node;
  if (/^(mi|mn|mo|ms|mtext)$/.test(name)) return tokenOf(node);
  if (/^(annotation|annotation-xml|mphantom|none)$/.test(name)) return '';

  const children = node.children.filter((child) => isTag(child) || textOf(child).trim());
  const parts = children.map((child) => texOf(child, depth + 1));
  const [first = '', second = '', third = ''] = parts;
  switch (name) {
    case 'mfrac':
      return /^0+(\.0+)?[a-z]*$/.test(attribs.linethickness ?? '')
        ? `{${first} \\atop ${second}}`
        : `\\frac{${first}}{${second}}`;
    case 'msqrt':
      return `\\sqrt{${joined(parts)}}`;
    case 'mroot':
      return `\\sqrt[${second}]{${first}}`;
    case 'msub':
      return `${baseOf(first)}_{${second}}`;
    case 'msup':
      return `${baseOf(first)}^{${second}}`;
    case 'msubsup':
      return `${baseOf(first)}_{${second}}^{${third}}`;
    case 'munder':
      return stacked(first, second, '');
    case 'mover':
      return stacked(first, '', second, ACCENTS[children[1] ? textOf(children[1]).trim() : '']);
    case 'munderover':
      return stacked(first, second, third);
    case 'mmultiscripts': {
      const divide = children.findIndex((child) => isTag(child) && child.name === 'mprescripts');
      const before = divide < 0 ? '' : scriptsOf(parts.slice(divide + 1));
      const after = scriptsOf(parts.slice(1, divide < 0 ? undefined : divide));
      return before + baseOf(first) + after.replace(/^\{\}/, '');
    }
    case 'mfenced': {
      const { open = '(', close = ')', separators = ',' } = attribs;
      const signs = [...separators.replace(/\s/g, '')];
      const listed = parts.map(
        (part, at) => (at ? (signs[at - 1] ?? signs.at(-1) ?? '') : '') + part,
      );
      return escaped(open) + joined(listed) + escaped(close);
    }
    case 'menclose':
      return `\\${attribs.notation?.includes('strike') ? 'cancel' : 'boxed'}{${joined(parts)}}`;
    case 'mtable':
      return `\\begin{matrix}${parts.join(' \\\\ ')}\\end{matrix}`;
    case 'mtr':
    case 'mlabeledtr':
      return parts.join(' & ');
    case 'mspace':
      return '\\ ';
    case 'semantics':
    case 'maction':
      return first;
    // Content MathML: an operator or constant is an empty element, and comes before its operands.
    case 'apply':
      return `${first}(${parts.slice(1).join(', ')})`;
    default:
      return parts.length > 0 || name.startsWith('m') ? joined(parts) : `\\operatorname{${name}}`;
  }
}

function tokenOf(token: Element): string {
  // The operators that are not drawn, such as the times in 2x.
  const text = collapse(textOf(token)).replace(/[\u2061-\u2064]/g, '');
  const word = escaped(text.trim());
  if (token.name === 'mtext' || token.name === 'ms') return text && `\\text{${escaped(text)}}`;
  if (FUNCTIONS.test(word)) return `\\${word} `;
  const font = Object.hasOwn(FONTS, token.attribs.mathvariant ?? '');
  if (font) return `\\${FONTS[token.attribs.mathvariant as string]}{${word}}`;
  return /^[a-z]{2,}$/i.test(word) ? `\\operatorname{${word}}` : word;
}

function escaped(text: string): string {
  return text.replace(/[\\{}%#&$_]/g, (sign) => (sign === '\\' ? '\\backslash ' : `\\${sign}`));
}

/** Two numbers in a row must not become one. */
function joined(parts: string[]): string {
  return parts
    .map((part, at) =>
      /^\d/.test(part) && /\d/.test(parts[at - 1]?.at(-1) ?? '') ? `\\,${part}` : part,
    )
    .join('');
}

function baseOf(tex: string): string {
  return /^(.|[\d.]+|\\[a-z]+( |\{\w+\})|\([^()]*\))$/u.test(tex) ? tex : `{${tex}}`;
}

function stacked(base: string, under: string, over: string, accent?: string): string {
  if (typeof accent === 'string') return `\\${accent}{${base}}`;
  if (TAKES_LIMITS.test(base)) return base + scriptsOf([under, over]).slice(2);
  const lower = under ? `\\underset{${under}}{${base}}` : base;
  return over ? `\\overset{${over}}{${lower}}` : lower;
}

/** Subscripts and superscripts by turns, each pair on an empty base. */
function scriptsOf(parts: string[]): string {
  return parts
    .map((part, at) => (at % 2 ? '' : '{}') + (part && `${at % 2 ? '^' : '_'}{${part}}`))
    .join('');
}
